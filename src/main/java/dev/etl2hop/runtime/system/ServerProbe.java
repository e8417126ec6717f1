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

  public static boolean accepts(String host, int port, int seconds) {
    try {
      Socket socket = new Socket();
      socket.connect(new InetSocketAddress(host, port), seconds * 1000);
      socket.close();
      return true;
    } catch (IOException unreachable) {
      return false;
    }
  }
}
