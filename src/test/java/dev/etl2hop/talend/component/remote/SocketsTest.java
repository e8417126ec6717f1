package dev.etl2hop.talend.component.remote;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.etl2hop.fixture.ListeningJob;
import dev.etl2hop.fixture.TestComponent;
import dev.etl2hop.fixture.TestJob;
import dev.etl2hop.talend.model.Link;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import org.junit.jupiter.api.Test;

class SocketsTest {
  private final TestJob job = new TestJob();
  private final ListeningJob listening = new ListeningJob();

  @Test
  void rowsAreReadFromOneClient() throws Exception {
    TestComponent input =
        job.add("tSocketInput")
            .set("PORT", listening.port())
            .set("BIND_HOSTNAME", true)
            .columns("int id, String name, Integer size");
    input.toFile("out.csv");
    input.on(Link.Kind.SUBJOB_OK, job.trace("globalMap.get(\"tSocketInput_1_NB_LINE\")"));
    try (Socket client = listening.start(job.convert().isAuto())) {
      client.getOutputStream().write("1;\"é;b\";2\n\nx;bad\n;short\n".getBytes(ISO_8859_1));
    }
    listening.ended().succeeds().wrote("out.csv", "1;é;b;2", "0;short;").wrote("trace.txt", "2");
  }

  @Test
  void waitingForAClientTimesOut() {
    job.add("tSocketInput")
        .set("PORT", 0)
        .set("BIND_HOSTNAME", true)
        .set("TIMEOUT", 1)
        .columns("int id")
        .toFile("out.csv");
    job.convert().run().fails().logged("timed out");
  }

  @Test
  void rowsAreSentWithEveryValueQuoted() throws Exception {
    try (ServerSocket server = new ServerSocket(0, 0, InetAddress.getLoopbackAddress())) {
      job.input("in.csv", "Integer id, String name")
          .to("tSocketOutput")
          .set("PORT", server.getLocalPort());
      job.convert().isAuto().file("in.csv", "1;a\"b\n;é\n").run().succeeds();
      try (Socket sender = server.accept()) {
        assertThat(new String(sender.getInputStream().readAllBytes(), ISO_8859_1).lines())
            .containsExactly("\"1\";\"a\"\"b\"", "\"\";\"é\"");
      }
    }
  }

  @Test
  void aClientIsGreetedAndItsTextStartsATurn() throws Exception {
    job.add("tWaitForSocket")
        .set("PORT", listening.port())
        .set("BIND_HOSTNAME", true)
        .set("THEN", "exit")
        .text("OUTPUT", "Hello")
        .on(Link.Kind.ITERATE, job.trace("globalMap.get(\"tWaitForSocket_1_INPUT_DATA\")"));
    try (Socket client = listening.start(job.convert().isAuto())) {
      client.getOutputStream().write(" go\n".getBytes(ISO_8859_1));
      client.shutdownOutput();
      assertThat(new String(client.getInputStream().readAllBytes(), ISO_8859_1))
          .startsWith("Hello");
    }
    listening.ended().succeeds().wrote("trace.txt", "go");
  }
}
