# Model-written questions, with the arguments of `ask`. They aim at what generated ones miss.
town:
  # Dates, nulls, one-way links, transfers and text beyond ASCII
  - question: What is the opened of Fenwick?
  - question: Which lines serve 新宿?
  - question: What zone is Northgate in?
  - question: Is Weir End step-free?
  - question: How many stations are step-free?
  - question: Which stations on the Yellow Line are not clean?
  - question: How do I get from Dockside to Quarry Lane?
  - question: How do I get from Observatory to Castle Hill?
  - question: How many stops is it from Harbour to Saltings?
  - question: Is Zoo adjacent to Toruń Gate?
  - question: Which stations are next to elysee?
  # The vocabulary
  - question: Which lines serve KX?
  - question: Which ward is Shinjuku in?
  - question: How many stations are manky?
  # Names that are near, absent or shared
  - question: Which lines serve Milbrook?
  - question: Which lines serve Quarry?
  - question: Is there a station called Milbrook?
  - question: Which lines serve Paddington?
  - question: Which lines serve Church Street?
  - question: What zone is Church Street in?
  - {question: "Which lines serve Church Street?", choices: {Church Street: ch2}}
  # The other arguments, and questions with no answer
  - {question: "Which stations are on the Red Line?", limit: 3}
  - {question: "How many stops is it from Oakfield to Weir End?", dense: true}
  - {question: "Which line has the most stations?", explain: true}
  - question: What will the weather be tomorrow?
  - question: Are there delays on the Red Line?
staff:
  - question: Who reports to Ana?
  - question: Who does Søren report to?
  - question: Who works for Dara?
  - question: Does Ana report to Bo?
  - question: Does Bo report to Ana?
  - question: Is there a person called Zoë?
  - question: Is there a person called Zed?
  - question: How many people work on Beacon?
  - question: Who belongs to Customer Support?
  - question: What is the office of Eli?
  - question: Who is Farah's boss?
  - question: Who are Chidi's peers?
  - question: Who reports to Quentin?
