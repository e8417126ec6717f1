package dev.etl2hop.runtime.remote;

import com.jcraft.jsch.Channel;
import com.jcraft.jsch.ChannelExec;
import com.jcraft.jsch.ChannelShell;
import com.jcraft.jsch.Session;
import dev.etl2hop.runtime.flow.Component;
import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;

/** Runs commands over SSH, as tSSH does: an exit code is no failure. */
public final class RemoteCommand {
  public String output;
  public String errors;
  public int exitCode;

  /** As {@link #runWithin}, and then ends the session. */
  public void run(
      Component caller, Session session, String[] commands, String separator, boolean terminal)
      throws Exception {
    try {
      runWithin(caller, session, commands, separator, terminal);
    } finally {
      session.disconnect();
    }
  }

  /** In a terminal the commands are typed line by line. */
  public void runWithin(
      Component caller, Session session, String[] commands, String separator, boolean terminal)
      throws Exception {
    ByteArrayOutputStream printed = new ByteArrayOutputStream();
    ByteArrayOutputStream complaints = new ByteArrayOutputStream();
    Channel channel = session.openChannel(terminal ? "shell" : "exec");
    try {
      channel.setOutputStream(printed);
      channel.setExtOutputStream(complaints);
      if (terminal) {
        ((ChannelShell) channel).setPtyType("dumb");
        OutputStream keys = channel.getOutputStream();
        channel.connect();
        keys.write((String.join("\n", commands) + "\nexit\n").getBytes(StandardCharsets.UTF_8));
        keys.flush();
      } else {
        ((ChannelExec) channel).setCommand(String.join(separator, commands));
        channel.connect();
      }
      while (!channel.isClosed()) {
        caller.checkRunning();
        Thread.sleep(20L);
      }
      exitCode = channel.getExitStatus();
    } finally {
      channel.disconnect();
    }
    output = lines(printed);
    errors = lines(complaints);
  }

  private static String lines(ByteArrayOutputStream bytes) {
    return bytes
        .toString(StandardCharsets.UTF_8)
        .replaceAll("\r\n?", "\n")
        .replaceFirst("\n\\z", "");
  }
}
