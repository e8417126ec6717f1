# A push is checked, stored and answered at once. Its conversion comes later, in the route "git".
- route:
    id: webhook
    from:
      uri: platform-http:/webhook/{name}
      parameters: { httpMethodRestrict: POST }
      steps:
        - bean: { ref: webhook, method: receive }

# Takes a Git source that has a stored push, or whose turn it is to be compared with its branch.
# Several run side by side, so that a server that hangs holds up no other source.
- route:
    id: git
    from:
      uri: scheduler:git
      parameters: { initialDelay: 0, delay: 500, poolSize: 3, scheduler.concurrentConsumers: 3 }
      steps:
        - bean: { ref: workSteps, method: nextCommit }
        - filter:
            simple: ${body} != null
            steps:
              - to: direct:work
