package dev.etl2hop.runtime.system;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;

/** The two tests of tServerAlive. */
public final class ServerProbe {
  private ServerProbe() {}

  public static boolean answersPing(String host, int seconds) {
    try {
      return InetAddress.getByName(host).isReachable(seconds * 1000);
    } catch (IOException unreachable) {
      return false;
    }
  }

  public static java.net.Proxy socks(String host, int port) {
    return new java.net.Proxy(java.net.Proxy.Type.SOCKS, new InetSocketAddress(host, port));
  }

  /** The proxy may be null. */
  public static boolean accepts(String host, int port, int seconds, java.net.Proxy proxy) {
    try {
      Socket socket = proxy == null ? new Socket() : new Socket(proxy);
      socket.connect(new InetSocketAddress(host, port), seconds * 1000);
      socket.close();
      return true;
    } catch (IOException unreachable) {
      return false;
    }
  }
}
