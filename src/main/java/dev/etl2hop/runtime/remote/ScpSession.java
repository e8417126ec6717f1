package dev.etl2hop.runtime.remote;

import com.jcraft.jsch.ChannelExec;
import com.jcraft.jsch.Session;
import dev.etl2hop.runtime.flow.Component;
import java.io.ByteArrayOutputStream;
import java.io.Closeable;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import org.apache.commons.io.IOUtils;

/** Copies files by the SCP protocol, over an SSH session that components share as it is. */
public final class ScpSession {
  public final Session session;
  public int count;
  public String status = "";

  public ScpSession(Object connection) throws IOException {
    if (connection == null) {
      throw new IOException("The connection that this component uses has not been opened");
    }
    session = (Session) connection;
  }

  /** A path for the server's shell, which may expand its wildcards and tilde but nothing else. */
  public static String mask(String path) {
    String escaped = path.replaceAll("[\\p{ASCII}&&[^\\w/.*?\\[\\]~\\n-]]", "\\\\$0");
    return (path.startsWith("-") ? "./" : "") + escaped.replace("\n", "'\n'");
  }

  /**
   * As in Talend a name without a folder is passed over, and a file is kept only if the local
   * folder has its whole remote path.
   *
   * @param existing overwrite, append, or any other word to keep a file
   */
  public void get(String[] paths, File folder, String existing) throws Exception {
    status = "File get fail.";
    for (String given : paths) {
      String path = given == null ? "" : given.replace('\\', '/');
      int slash = path.lastIndexOf('/');
      if (slash > 0 && (existing.matches("overwrite|append") || !new File(folder, path).exists())) {
        folder.mkdirs();
        fetch(path, new File(folder, path.substring(slash)), existing.equals("append"));
        count++;
      }
    }
    status = count > 0 ? "File get OK." : "No file transfered.";
  }

  /** A file that is missing is passed over, and a failure is only printed. */
  public void put(File[] files, String folder) {
    try {
      int sent = 0;
      for (File file : files) {
        if (file.isFile()) {
          send(new FileInputStream(file), file.length(), file.getName(), folder);
          sent++;
        }
      }
      count = sent;
      status = sent > 0 ? "File put OK." : "No file transfered.";
    } catch (Exception failure) {
      System.err.println(failure);
      status = "File put fail.";
    }
  }

  public void truncate(String[] names, String folder) {
    for (String name : names) {
      try {
        if (name != null && !name.isEmpty()) {
          send(InputStream.nullInputStream(), 0L, name, folder);
          count++;
          status = "File truncate OK.";
        }
      } catch (Exception failure) {
        System.err.println(failure);
        status = "File truncate fail.";
      }
    }
  }

  public void delete(Component caller, String[] paths, boolean mustSucceed) throws Exception {
    StringBuilder command = new StringBuilder("rm -f --");
    for (String path : paths) {
      command.append(' ').append(quoted(path));
    }
    RemoteCommand removal = run(caller, command.toString(), "File(s) deleted OK");
    if (mustSucceed && (removal.exitCode != 0 || !removal.errors.isEmpty())) {
      throw new IOException("File(s) deleting failed. " + removal.errors);
    }
    for (String path : paths) {
      count += removal.errors.contains(path) ? 0 : 1;
    }
    status = paths.length == 0 ? "No file to be deleted." : status;
  }

  /** The status is what the command complains of, or else these words, or else what it prints. */
  public RemoteCommand run(Component caller, String line, String success) throws Exception {
    RemoteCommand command = new RemoteCommand();
    command.runWithin(caller, session, new String[] {line}, "", false);
    String printed = command.output.isEmpty() ? "" : command.output + "\n";
    status =
        !command.errors.isEmpty() ? command.errors + "\n" : success == null ? printed : success;
    return command;
  }

  public Closeable closer() {
    return new Closer(session);
  }

  private void fetch(String path, File file, boolean append) throws Exception {
    ChannelExec channel = channel("scp -f -- " + quoted(path));
    OutputStream target = new FileOutputStream(file, append);
    boolean whole = false;
    try {
      InputStream from = channel.getInputStream();
      OutputStream to = channel.getOutputStream();
      channel.connect();
      tell(to, "\0");
      expect(from, 'C');
      long size = Long.parseLong(line(from).split(" ", 3)[1]);
      tell(to, "\0");
      if (IOUtils.copyLarge(from, target, 0L, size) < size) {
        throw new IOException("The server ended " + path + " early");
      }
      expect(from, 0);
      tell(to, "\0");
      whole = true;
    } finally {
      channel.disconnect();
      target.close();
      if (!whole && file.length() == 0) {
        file.delete();
      }
    }
  }

  private void send(InputStream bytes, long size, String name, String folder) throws Exception {
    ChannelExec channel =
        channel("scp -t -d -- " + quoted(folder.trim().isEmpty() ? "." : folder.trim()));
    try {
      if (name.contains("\n")) {
        throw new IOException("SCP cannot take a name with a line break");
      }
      InputStream from = channel.getInputStream();
      OutputStream to = channel.getOutputStream();
      channel.connect();
      expect(from, 0);
      tell(to, "C0644 " + size + " " + name + "\n");
      expect(from, 0);
      if (IOUtils.copyLarge(bytes, to, 0L, size) < size) {
        throw new IOException(name + " shrank while it was sent");
      }
      tell(to, "\0");
      expect(from, 0);
    } finally {
      channel.disconnect();
      bytes.close();
    }
  }

  private ChannelExec channel(String command) throws Exception {
    ChannelExec channel = (ChannelExec) session.openChannel("exec");
    channel.setCommand(command);
    return channel;
  }

  private static String quoted(String path) {
    return "'" + path.replace("'", "'\\''") + "'";
  }

  private static void tell(OutputStream to, String text) throws IOException {
    to.write(text.getBytes(StandardCharsets.UTF_8));
    to.flush();
  }

  private static void expect(InputStream from, int code) throws IOException {
    if (from.read() != code) {
      throw new IOException("The server's scp failed: " + line(from));
    }
  }

  private static String line(InputStream from) throws IOException {
    ByteArrayOutputStream line = new ByteArrayOutputStream();
    for (int next = from.read(); next >= 0 && next != '\n'; next = from.read()) {
      line.write(next);
    }
    return line.toString(StandardCharsets.UTF_8);
  }

  static final class Closer implements Closeable {
    private final Session session;

    Closer(Session session) {
      this.session = session;
    }

    @Override
    public void close() {
      session.disconnect();
    }
  }
}
