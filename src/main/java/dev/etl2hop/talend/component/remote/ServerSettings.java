package dev.etl2hop.talend.component.remote;

import dev.etl2hop.hop.java.Code;
import dev.etl2hop.report.DataAccess;
import dev.etl2hop.report.FindingKind;
import dev.etl2hop.talend.component.task.Task;
import dev.etl2hop.talend.model.Node;
import dev.etl2hop.talend.model.Settings;

/** How a component names its server: by a login of its own, or by a connection component. */
final class ServerSettings {
  static final FindingKind ANY_HOST_KEY =
      FindingKind.note("any-host-key", "As in Talend, it accepts any host key from the server.");

  private ServerSettings() {}

  /** Talend keeps the connection in globalMap under this name too, where users' Java finds it. */
  static String entry(String component) {
    return Code.literal("conn_" + component);
  }

  /** Java for the connection that the component's CONNECTION setting names. */
  static String shared(Task task) {
    return "globalMap.get(" + entry(task.settings().text("CONNECTION")) + ")";
  }

  /** The component whose settings say which server it is. */
  static Settings server(Task task) {
    return task.conversion().plan().graph().nodes().stream()
        .filter(node ->
            task.flag("USE_EXISTING_CONNECTION")
                && node.name().equals(task.settings().text("CONNECTION")))
        .findFirst()
        .map(Node::settings)
        .orElse(task.settings());
  }

  /** Declares remoteLogin, for an SSH server or else an FTP one. */
  static void login(Task task, boolean ssh, String port, String user, String password) {
    Code code = task.code();
    code.line(
        "RemoteLogin remoteLogin = new RemoteLogin(%s, %s, %s);",
        task.text("HOST"), task.number(port, ssh ? 22 : 21), task.text(user));
    boolean keyed = ssh && task.settings().text("AUTH_METHOD").equals("PUBLICKEY");
    code.line("remoteLogin.password = %s;", task.secret(keyed ? "PASSPHRASE" : password));
    if (keyed) {
      code.line(
          "remoteLogin.privateKey = BaseFolder.file(transform, %s);",
          task.path("PRIVATEKEY", DataAccess.Direction.READS));
    }
    if (ssh) {
      task.conversion().outcome().add(ANY_HOST_KEY.with());
    }
  }
}
