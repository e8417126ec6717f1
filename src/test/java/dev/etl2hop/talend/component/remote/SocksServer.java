package dev.etl2hop.talend.component.remote;

import java.io.DataInputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** A SOCKS 5 proxy without a login, which connects to ports on loopback and to nothing else. */
final class SocksServer implements AutoCloseable {
  final List<Integer> reachedPorts = new CopyOnWriteArrayList<>();

  private final ServerSocket listener = new ServerSocket(0, 5, InetAddress.getLoopbackAddress());
  private final ExecutorService threads = Executors.newCachedThreadPool();

  SocksServer() throws IOException {
    var unused =
        threads.submit(
            () -> {
              while (true) {
                Socket client = listener.accept();
                var unusedResult = threads.submit(() -> serve(client));
              }
            });
  }

  int port() {
    return listener.getLocalPort();
  }

  private long serve(Socket client) throws IOException {
    try (client) {
      DataInputStream request = new DataInputStream(client.getInputStream());
      request.skipNBytes(1);
      request.skipNBytes(request.read());
      client.getOutputStream().write(new byte[] {5, 0});
      request.skipNBytes(3);
      request.skipNBytes(request.read() == 1 ? 4 : request.read());
      int port = request.readUnsignedShort();
      reachedPorts.add(port);
      try (Socket server = new Socket(InetAddress.getLoopbackAddress(), port)) {
        client.getOutputStream().write(new byte[] {5, 0, 0, 1, 0, 0, 0, 0, 0, 0});
        var unused = threads.submit(() -> request.transferTo(server.getOutputStream()));
        return server.getInputStream().transferTo(client.getOutputStream());
      }
    }
  }

  @Override
  public void close() throws IOException {
    listener.close();
    threads.shutdownNow();
  }
}
