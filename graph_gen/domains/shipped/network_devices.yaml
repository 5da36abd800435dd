# Model-written.
version: 1
writer: engineer
kinds:
  device:
    spellings: [NetworkElement, ne, equipment]
    nouns: [device, box, node]
    names: [core-sw-1, core-sw-2, edge-rtr-a, fw-dmz, ap-lobby, dist-3, Lab Spine, tor-22]
    attributes:
      devtype: {spellings: [role, device_class], values: [switch, router, firewall, access point], nouns: [type, role], says: ["is a {}"]}
      vendor: {spellings: [manufacturer, make], values: [Norlink, Kestrix, Baytel, Ovanet], nouns: [vendor, make], says: ["is made by {}"]}
      assettag: {spellings: [asset_no, inventoryId], values: [NW001, NW002, NW117, NW204, NW350, NW351, NW900, NW422], unique: true, nouns: [asset tag, tag]}
      ports: {spellings: [port_count, numInterfaces], range: [2, 96], nouns: [ports, interfaces], says: ["has {} ports"]}
      uptime_hours: {spellings: [upHours, hours_since_boot], range: [1, 20000], nouns: [uptime], says: ["has been up {}"]}
      poe: {spellings: [poe_capable, hasPoE], when_true: [does poe, supplies power], when_false: [has no poe]}
  vlan:
    spellings: [Segment, l2_network]
    nouns: [vlan, segment]
    names: [Guest, Voice, Mgmt, V210, Printers, Cameras]
    attributes:
      mtu: {spellings: [max_frame, frameSize], range: [1280, 9216], nouns: [mtu, frame size], says: ["has an mtu of {}"]}
  closet:
    spellings: [comms_room, Location]
    nouns: [closet, comms room, room]
    names: [MDF, IDF-2, IDF-5, Basement North, Annex]
    attributes:
      floor: {spellings: [storey, level], range: [0, 12], nouns: [floor], says: ["is on floor {}"]}
relations:
  cabledto:
    spellings: [CONNECTED_TO, link, neighbor]
    source: device
    target: device
    two_way: true
    verbs: [is cabled to, is plugged into, connects to]
    target_nouns: [neighbour]
    edge_nouns: [link, cable]
    attributes:
      gbps: {spellings: [speed, bandwidth], range: [1, 400], nouns: [speed, bandwidth], says: ["runs at {} gig"], high: [fast], low: [slow]}
      medium: {spellings: [cable_type, media], values: [fibre, copper, DAC], nouns: [medium, cable type], says: ["is {}"]}
  carries: {spellings: [TRUNKS, member_of_vlan], source: device, target: vlan, verbs: [carries, trunks], verbs_back: [is carried by, is configured on]}
  installedin: {spellings: [closet_id, LOCATED_IN], source: device, target: closet, one: target, verbs: [is installed in, lives in], verbs_back: [holds], target_nouns: [location]}
