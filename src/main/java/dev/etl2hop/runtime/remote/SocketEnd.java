package dev.etl2hop.runtime.remote;

import dev.etl2hop.runtime.flow.Component;
import java.io.IOException;
import java.net.ConnectException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.SocketTimeoutException;
import java.nio.charset.StandardCharsets;

/** A job's end of a TCP connection. As in Talend, a host's first address is taken. */
@SuppressWarnings("AddressSelection")
public final class SocketEnd {
  private static final int POLL = 100;

  public Socket socket;

  private ServerSocket listener;

  /** A null host stands for every address of the machine. */
  public void listen(String host, int port) throws IOException {
    listener = new ServerSocket(port, 0, host == null ? null : InetAddress.getByName(host));
    listener.setSoTimeout(POLL);
  }

  /** The timeout is in milliseconds, and zero for none. */
  public void accept(Component caller, int timeout) throws IOException {
    for (long waited = POLL; ; waited += POLL) {
      caller.checkRunning();
      try {
        socket = listener.accept();
        return;
      } catch (SocketTimeoutException nobody) {
        if (timeout > 0 && waited >= timeout) {
          throw nobody;
        }
      }
    }
  }

  /** Talend tries once less than its setting says. */
  public void connect(Component caller, String host, int port, int retries, int pause)
      throws Exception {
    for (int attempt = 1; attempt < retries && socket == null; attempt++) {
      caller.checkRunning();
      try {
        socket = new Socket(host, port);
      } catch (ConnectException refused) {
        Thread.sleep((long) pause);
      }
    }
    if (socket == null) {
      throw new ConnectException("Nothing listens on " + host + ":" + port);
    }
  }

  /** Greets the client, and gives all that it sends; null when the connection breaks. */
  public String converse(String greeting, String encoding) throws IOException {
    String received = null;
    try {
      socket
          .getOutputStream()
          .write((greeting + System.lineSeparator()).getBytes(StandardCharsets.UTF_8));
      received = new String(socket.getInputStream().readAllBytes(), encoding).trim();
    } catch (IOException broken) {
      System.err.println(broken);
    }
    socket.close();
    return received;
  }

  public void close() throws IOException {
    if (socket != null) {
      socket.close();
    }
    if (listener != null) {
      listener.close();
    }
    socket = null;
  }
}
