package dev.etl2hop.talend.component.web;

import static dev.etl2hop.report.DataAccess.Direction.READS;
import static dev.etl2hop.report.DataAccess.Direction.WRITES;

import dev.etl2hop.hop.java.Code;
import dev.etl2hop.talend.component.Conversion;
import dev.etl2hop.talend.component.task.Task;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** tFileFetch: downloads a file, after posting a form if it has one. */
final class FileFetch {
  private FileFetch() {}

  static void convert(Conversion conversion) {
    Task task = new Task(conversion);
    String protocol = conversion.settings().text("PROTO", "http");
    Task.refuse(protocol.equals("smb"), "SMB");
    Task.refuse(task.flag("READ_COOKIE") || task.flag("SAVE_COOKIE"), "a file of cookies");
    Task.refuse(task.flag("USE_PROXY") && protocol.equals("ftp"), "a SOCKS proxy");
    task.guarded(conversion.settings().flag("DIE_ON_ERROR", true), () -> fetch(task, protocol));
    task.finish();
  }

  private static void fetch(Task task, String protocol) {
    Code code = task.code();
    if (protocol.equals("ftp")) {
      code.line("String fetchedUrl = %s;", task.url("URI", READS));
      code.line("java.net.URI fetchedFrom = WebAddress.parse(fetchedUrl);");
      code.line("java.io.InputStream fetchedBytes = WebAddress.open(fetchedUrl, null);");
    } else {
      request(task, protocol);
      code.line("java.net.URI fetchedFrom = webReply.address;");
      code.line("java.io.InputStream fetchedBytes = webReply.body;");
    }
    if (task.flag("USE_CACHE")) {
      task.put("INPUT_STREAM", "fetchedBytes");
    } else {
      code.line(
          "java.io.File targetFolder = BaseFolder.file(transform, (%s).trim());",
          task.path("DIRECTORY", WRITES));
      code.line(
          "FetchedFile.save(fetchedBytes, fetchedFrom, targetFolder, %s, %s);",
          task.text("FILENAME"), task.flag("MAKEDIRS"));
    }
  }

  private static void request(Task task, String protocol) {
    boolean posts = task.settings().flag("POST", true);
    Code code = WebSettings.start(task, posts ? "POST" : "GET", task.url("URI", READS));
    Task.differs(
        task.conversion(),
        posts && task.flag("REDIRECT") && !task.flag("REDIRECT_302_AS_303"),
        "redirects after a POST, which are followed with a GET where Talend posts again");
    Task.differs(
        task.conversion(),
        task.flag("ENCODE_URI")
            && task.conversion()
                .text()
                .literal("URI", "\"\"")
                .filter(url -> !url.contains("%"))
                .isEmpty(),
        "the encoding of its URL, which here leaves the escapes that the URL has");
    if (!posts || task.flag("REDIRECT")) {
      WebSettings.followRedirects(task);
      code.line("webCall.keepsCookies = true;");
    }
    code.line("webCall.connectTimeout = %s;", task.number("TIMEOUT", 1000));
    if (protocol.equals("https") && task.settings().flag("TRUST_ALL_SERVER", true)) {
      code.line("webCall.tls.checksCertificate = false;");
      task.conversion().outcome().add(WebSettings.WEAK_TLS.with("certificate"));
    }
    if (task.flag("ADD_HEADER")) {
      WebSettings.headers(task, "HEADER_NAME", "HEADER_VALUE");
    }
    if (task.flag("NEED_AUTH")) {
      WebSettings.answerChallenge(
          task,
          "AUTH_USERNAME",
          "AUTH_PASSWORD",
          Optional.of("PROXY_DOMAIN").filter(_ -> task.flag("PROXY_NTLM")));
    }
    WebSettings.ownProxy(task);
    if (posts) {
      form(task);
    }
    code.line("WebReply webReply = webCall.send();")
        .line("webReply.mustSucceed(\"Method failed: \");");
    if (task.flag("PRINT")) {
      code.line("System.out.println(\"Status Line: \" + webReply.statusLine());");
    }
  }

  private static void form(Task task) {
    Code code = task.code().line("FormParts formParts = new FormParts();");
    String charset = task.java().expression("COMMON_PARAMS_CHARSET", "\"US-ASCII\"");
    task.pairs(
        "COMMON_PARAMS",
        "COMMON_PARAMS_NAME",
        "COMMON_PARAMS_VALUE",
        (name, value) -> code.line("formParts.text(%s, %s, %s);", name, value, charset));
    if (task.flag("UPLOAD")) {
      List<List<String>> columns =
          Stream.of("NAME", "VALUE", "CONTENT_TYPE", "CHARSET")
              .map(column -> task.column("FILE_PARAMS", "FILE_PARAMS_" + column))
              .toList();
      for (int row = 0; row < columns.get(0).size(); row++) {
        code.line(
            "formParts.file(%s, BaseFolder.file(transform, %s), %s, %s);",
            columns.get(0).get(row),
            columns.get(1).get(row),
            columns.get(2).get(row),
            columns.get(3).get(row));
      }
    }
    code.line("formParts.putInto(webCall);");
  }
}
