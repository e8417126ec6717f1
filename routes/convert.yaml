# One export becomes one Hop project. `convert`, the inbox and Git pushes all come through here.
# In: a ConversionRequest. Out: an ExportOutcome, whatever happens.
- route:
    id: convert
    from:
      uri: direct:convert
      steps:
        - setProperty:
            name: conversion
            method: { ref: exportSteps, method: begin }
        - doTry:
            steps:
              - bean: { ref: exportSteps, method: open }
              - bean: { ref: exportSteps, method: index }
              - split:
                  simple: ${body}
                  executorService: jobThreads
                  synchronous: true
                  stopOnException: true
                  aggregationStrategy: bodiesInOrder
                  steps:
                    - to: direct:job
                    # Rendered files go to disk at once, so that memory holds only the reports.
                    - bean: { ref: exportSteps, method: stage }
              - to: direct:publish
            doCatch:
              - exception: [java.lang.Throwable]
                steps:
                  - bean: { ref: exportSteps, method: explain }
            doFinally:
              steps:
                - bean: { ref: exportSteps, method: close }

# In: a SourceJob. Out: a RenderedJob. A job that fails is reported, and stops no other.
- route:
    id: job
    from:
      uri: direct:job
      steps:
        - setProperty:
            name: job
            simple: ${body}
        - doTry:
            steps:
              - bean: { ref: jobSteps, method: read }
              - toD: xslt:classpath:${header.stylesheet}?transformerFactory=#saxon&output=bytes
              - setProperty:
                  name: converted
                  method: { ref: jobSteps, method: convert }
              - bean: { ref: jobSteps, method: documents }
              - split:
                  simple: ${body}
                  stopOnException: true
                  aggregationStrategy: bodiesInOrder
                  steps:
                    - bean: { ref: jobSteps, method: describe }
                    - to: xslt:classpath:xslt/hop/render.xsl?transformerFactory=#saxon&output=bytes
                    - bean: { ref: jobSteps, method: file }
              - bean: { ref: jobSteps, method: finish }
            doCatch:
              - exception: [java.lang.Throwable]
                steps:
                  - bean: { ref: jobSteps, method: fail }
        # The split keeps each job's exchange until the last job is done.
        - removeProperty: { name: converted }
