# Takes one export at a time from the inbox, once it has stopped changing. This is a scheduler and
# not a file consumer because an export can be a folder, which has to be taken as a whole.
- route:
    id: inbox
    from:
      uri: scheduler:inbox
      parameters: { initialDelay: 0, delay: 250, greedy: true }
      steps:
        - bean: { ref: workSteps, method: nextDrop }
        - filter:
            simple: ${body} != null
            steps:
              - to: direct:work

- route:
    id: clean-up
    from:
      uri: scheduler:clean-up
      parameters: { initialDelay: 0, delay: 3600000 }
      steps:
        - bean: { ref: inbox, method: cleanUp }
