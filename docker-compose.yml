# NEO4J_PASSWORD=... docker compose up      the service on :8000, Neo4j Browser on :7474
# NEO4J_PASSWORD=... docker compose run --rm train
name: macgraph

x-store: &store
  MACGRAPH_STORE: neo4j://neo4j:7687
  NEO4J_PASSWORD: ${NEO4J_PASSWORD:?set NEO4J_PASSWORD to 8 or more characters}

services:
  # Neo4j's image would exit on such a password, with a message that does not say why.
  password-check:
    image: neo4j:5.26-community
    entrypoint:
      - sh
      - -c
      - |
        case "$$PASSWORD" in
          */*) echo "NEO4J_PASSWORD has a /, which Neo4j's image cannot take" >&2; exit 1 ;;
          ????????*) ;;
          *) echo "NEO4J_PASSWORD needs 8 or more characters" >&2; exit 1 ;;
        esac
    environment:
      PASSWORD: ${NEO4J_PASSWORD:?set NEO4J_PASSWORD to 8 or more characters}

  neo4j:
    image: neo4j:5.26-community
    depends_on:
      password-check:
        condition: service_completed_successfully
    environment:
      # The image takes every other NEO4J_ variable for a setting, so NEO4J_PASSWORD stays out.
      NEO4J_AUTH: neo4j/${NEO4J_PASSWORD:?set NEO4J_PASSWORD to 8 or more characters}
      NEO4J_dbms_usage__report_enabled: "false"
    ports:
      - 127.0.0.1:7474:7474
      - 127.0.0.1:7687:7687
    volumes:
      - neo4j-data:/data
    healthcheck:
      test:
        - CMD-SHELL
        - NEO4J_PASSWORD="$${NEO4J_AUTH#*/}" cypher-shell -u neo4j "RETURN 1"
      interval: 10s
      timeout: 20s
      retries: 6
      start_period: 60s
    restart: unless-stopped

  # Stores the generated demo network. If the store has a graph called demo, that one is kept.
  seed:
    build: .
    command: [import, demo, --name, demo, --replace]
    environment: *store
    healthcheck:
      disable: true
    depends_on:
      neo4j:
        condition: service_healthy

  macgraph:
    build: .
    environment:
      <<: *store
      MACGRAPH_TOKEN: ${MACGRAPH_TOKEN:-}
      MACGRAPH_MODEL: ${MACGRAPH_MODEL:-}
    ports:
      - 127.0.0.1:8000:8000
    volumes:
      - models:/models:ro
    depends_on:
      seed:
        condition: service_completed_successfully
    restart: unless-stopped

  train:
    profiles: [train]
    build:
      context: .
      args:
        TORCH_BACKEND: ""
    command: [train, --graph, demo, --out, /models/demo, --device, cuda]
    # The loader's workers hand over batches in shared memory, and hang on Docker's 64 MB.
    shm_size: 2gb
    environment: *store
    volumes:
      - models:/models
    healthcheck:
      disable: true
    depends_on:
      seed:
        condition: service_completed_successfully
    deploy:
      resources:
        reservations:
          devices:
            - driver: nvidia
              count: 1
              capabilities: [gpu]

volumes:
  neo4j-data:
  models:
