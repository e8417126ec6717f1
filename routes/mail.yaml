# Writes the mail about an outcome into the queue on disk.
- route:
    id: announce
    from:
      uri: direct:announce
      steps:
        - bean: { ref: mailComposer, method: report }
        - filter:
            method: { ref: mailComposer, method: isLarge }
            steps:
              - marshal:
                  zipFile: {}
        - bean: { ref: mailComposer, method: compose }
        - bean: { id: enqueue, ref: mailQueue, method: add }

# A mail leaves the queue, which is the folder mail/ in the state folder, once the server has it.
- route:
    id: mail
    from:
      uri: file:mail
      parameters:
        includeExt: eml
        sortBy: file:modified;file:name
        filter: "#mailQueue"
        delete: true
        initialDelay: 0
        delay: 500
      steps:
        - doTry:
            steps:
              - bean: { ref: mailQueue, method: load }
              - to: smtp:server?javaMailSender=#mailSender
              - bean: { ref: mailQueue, method: sent }
            doCatch:
              - exception: [java.lang.Exception]
                steps:
                  - bean: { ref: mailQueue, method: failed }
