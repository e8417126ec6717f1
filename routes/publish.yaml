# The jobs of one export, with a project around them and their report, go into the outbox.
# In: a list of StagedJob. Out: an ExportOutcome.
- route:
    id: publish
    from:
      uri: direct:publish
      steps:
        - setProperty:
            name: report
            method: { ref: publishSteps, method: assemble }
        - bean: { ref: publishSteps, method: commit }
