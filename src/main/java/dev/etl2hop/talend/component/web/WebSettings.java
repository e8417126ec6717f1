package dev.etl2hop.talend.component.web;

import dev.etl2hop.hop.java.Code;
import dev.etl2hop.report.DataAccess;
import dev.etl2hop.report.FindingKind;
import dev.etl2hop.talend.component.task.Task;
import java.util.Optional;

/** What the HTTP components have in common. */
final class WebSettings {
  static final FindingKind WEAK_TLS =
      FindingKind.note("weak-tls", "As in Talend, it does not check the server's %s.");

  static final FindingKind REDIRECT_LIMITS =
      FindingKind.note(
          "redirect-limits",
          "For safety, a redirect to another server gets no login or cookie, and one from HTTPS to HTTP is not followed.");

  private WebSettings() {}

  /** Declares webCall. */
  static Code start(Task task, String method, String url) {
    return task.code()
        .line("WebCall webCall = new WebCall(jobRun, %s, %s);", Code.literal(method), url);
  }

  static DataAccess.Direction direction(String method) {
    return method.equals("GET") ? DataAccess.Direction.READS : DataAccess.Direction.WRITES;
  }

  static void headers(Task task, String names, String values) {
    task.pairs(
        "HEADERS",
        names,
        values,
        (name, value) -> task.code().line("webCall.header(%s, %s);", name, value));
  }

  static void logIn(Task task, String user, String password) {
    task.code().line("webCall.logIn(%s, %s);", task.text(user), task.secret(password));
  }

  /** For the components whose client in Talend answers whatever challenge the server sends. */
  static void answerChallenge(Task task, String user, String password, Optional<String> domain) {
    task.code()
        .line(
            "webCall.answerChallenge(%s, %s);",
            inDomain(task, domain, user), task.secret(password));
  }

  private static String inDomain(Task task, Optional<String> domain, String user) {
    return domain
        .map(setting -> "(%s) + \"\\\\\" + (%s)".formatted(task.text(setting), task.text(user)))
        .orElseGet(() -> task.text(user));
  }

  static void followRedirects(Task task) {
    task.code().line("webCall.followsRedirects = true;");
    task.conversion().outcome().add(REDIRECT_LIMITS.with());
  }

  static void ownProxy(Task task) {
    if (task.flag("USE_PROXY")) {
      task.code().line("webCall.proxy(%s);", proxyArguments(task, true));
    }
  }

  static void anyHostName(Task task) {
    task.code().line("webCall.tls.checksHostName = false;");
    task.conversion().outcome().add(WEAK_TLS.with("name"));
  }

  /** Talend stores an encrypted password even where there is no user. */
  static String proxyArguments(Task task, boolean mayLogIn) {
    boolean logsIn = mayLogIn && !task.conversion().text().shown("PROXY_USERNAME").isEmpty();
    return String.join(
        ", ",
        task.text("PROXY_HOST"),
        task.java().text("PROXY_PORT", "8080"),
        logsIn
            ? inDomain(
                task,
                Optional.of("PROXY_DOMAIN").filter(_ -> task.flag("PROXY_NTLM")),
                "PROXY_USERNAME")
            : "\"\"",
        logsIn ? task.secret("PROXY_PASSWORD") : "\"\"");
  }

  /** The timeouts, redirects and proxy of the components that Talend builds on CXF. */
  static void clientOptions(Task task) {
    Code code = task.code();
    code.line(
        "webCall.connectTimeout = (long) ((%s) * 1000L);",
        task.java().expression("CONNECTION_TIMEOUT", "30"));
    code.line(
        "webCall.replyTimeout = (long) ((%s) * 1000L);",
        task.java().expression("RECEIVE_TIMEOUT", "60"));
    if (task.flag("FOLLOW_REDIRECTS")) {
      followRedirects(task);
      code.line("webCall.staysOnHost = %s;", !task.flag("REDIRECT_NON_SAME_HOST"));
    }
    if (!task.settings().flag("CHECK_SERVER_IDENTITY", true)) {
      anyHostName(task);
    }
    ownProxy(task);
  }
}
