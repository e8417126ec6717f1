# In: a Work, from the inbox or from Git. It stays on disk until the last step, so after a crash or
# a fault it is taken again from the first.
- route:
    id: work
    from:
      uri: direct:work
      steps:
        - setProperty:
            name: work
            simple: ${body}
        - doTry:
            steps:
              - bean: { ref: workSteps, method: prepare }
              - filter:
                  simple: ${body} is 'dev.etl2hop.service.convert.ConversionRequest'
                  steps:
                    - to: direct:convert
              - filter:
                  simple: ${body} != null
                  steps:
                    - setProperty:
                        name: outcome
                        method: { ref: workSteps, method: requireFinal }
                    - to: direct:announce
                    - bean: { ref: workSteps, method: finish }
            doCatch:
              - exception: [java.lang.Throwable]
                steps:
                  - setProperty:
                      name: outcome
                      method: { ref: workSteps, method: postpone }
                  - filter:
                      simple: ${exchangeProperty.outcome} != null
                      steps:
                        - to: direct:announce
            doFinally:
              steps:
                - bean: { ref: workSteps, method: release }
