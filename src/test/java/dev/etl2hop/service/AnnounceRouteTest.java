package dev.etl2hop.service;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.io.ByteSource;
import dev.etl2hop.report.Changes;
import dev.etl2hop.report.ProjectReport;
import dev.etl2hop.service.convert.ConversionRequest;
import dev.etl2hop.service.convert.ExportOutcome;
import dev.etl2hop.service.daemon.Retry;
import dev.etl2hop.service.daemon.Work;
import dev.etl2hop.service.mail.MailComposer;
import dev.etl2hop.service.settings.DaemonSettings;
import dev.etl2hop.service.settings.MailSettings;
import jakarta.mail.BodyPart;
import jakarta.mail.Multipart;
import jakarta.mail.internet.MimeMessage;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.zip.ZipInputStream;
import org.apache.camel.Exchange;
import org.apache.camel.builder.AdviceWith;
import org.apache.camel.builder.ExchangeBuilder;
import org.apache.camel.support.PluginHelper;
import org.apache.camel.support.ResourceHelper;
import org.apache.camel.test.junit6.CamelTestSupport;
import org.apache.camel.test.junit6.TestExecutionConfiguration;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The route "announce" by itself, with reports larger than a test would care to convert. */
class AnnounceRouteTest extends CamelTestSupport {
  @TempDir static Path folder;

  @Override
  public void configureTest(TestExecutionConfiguration configuration) {
    configuration.withUseAdviceWith(true).withUseRouteBuilder(false);
  }

  @BeforeEach
  void loadRoute() throws Exception {
    Site site = new Site(folder).withMail();
    MailSettings settings = DaemonSettings.of(site.settings, Map.of()).mail().orElseThrow();
    context.getRegistry().bind("mailComposer", new MailComposer(settings));
    PluginHelper.getRoutesLoader(context)
        .loadRoutes(ResourceHelper.resolveResource(context, "classpath:routes/mail.yaml"));
    context.removeRouteDefinition(context.getRouteDefinition("mail"));
    AdviceWith.adviceWith(
        context, "announce", route -> route.weaveById("enqueue").replace().to("mock:queue"));
    context.start();
  }

  @Test
  void zipsALargeReport() throws Exception {
    byte[] page = new byte[3 << 20];
    BodyPart attachment = announce(page).getBodyPart(1);
    assertThat(attachment.getFileName()).isEqualTo("report.html.zip");
    try (ZipInputStream zip = new ZipInputStream(attachment.getInputStream())) {
      assertThat(zip.getNextEntry().getName()).isEqualTo("report.html");
      assertThat(zip.readAllBytes()).isEqualTo(page);
    }
  }

  @Test
  void leavesOutAReportThatNoServerWouldTake() throws Exception {
    byte[] page = new byte[8 << 20];
    new Random(1).nextBytes(page);
    Multipart parts = announce(page);
    assertThat(parts.getCount()).isOne();
    Multipart summary = (Multipart) parts.getBodyPart(0).getContent();
    assertThat((String) summary.getBodyPart(0).getContent()).contains("too large to attach");
  }

  @Test
  void workThatIsDoneAgainGivesTheSameMessageId() throws Exception {
    assertThat(mail("first.zip", new byte[1]).getMessageID())
        .isEqualTo(mail("first.zip", new byte[2]).getMessageID())
        .isNotEqualTo(mail("second.zip", new byte[1]).getMessageID());
  }

  private Multipart announce(byte[] page) throws Exception {
    return (Multipart) mail("orders.zip", page).getContent();
  }

  private MimeMessage mail(String drop, byte[] page) {
    ProjectReport report = new ProjectReport("orders", List.of(), List.of(), Changes.NONE);
    Exchange exchange =
        ExchangeBuilder.anExchange(context)
            .withProperty(
                "outcome", new ExportOutcome.Converted(report, folder, ByteSource.wrap(page)))
            .withProperty("work", new Labelled(drop, Work.Origin.INBOX))
            .build();
    assertThat(template.send("direct:announce", exchange).getException()).isNull();
    Exchange queued = getMockEndpoint("mock:queue").getExchanges().getLast();
    return queued.getMessage().getBody(MimeMessage.class);
  }

  private record Labelled(String label, Origin origin) implements Work {
    @Override
    public String identity() {
      return label;
    }

    @Override
    public Optional<ConversionRequest> prepare() {
      return Optional.empty();
    }

    @Override
    public void finish(ExportOutcome outcome) {}

    @Override
    public Retry retry() {
      return new Retry(Duration.ZERO);
    }

    @Override
    public void close() {}
  }
}
