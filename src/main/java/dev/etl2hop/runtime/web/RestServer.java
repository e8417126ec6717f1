package dev.etl2hop.runtime.web;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpHandler;
import com.sun.net.httpserver.HttpServer;
import dev.etl2hop.runtime.flow.Component;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.URI;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.TimeUnit;

/**
 * The endpoint of a tRESTRequest. It hands each request to the job in globalMap, where {@link
 * RestCall} reads it and leaves the answer.
 */
public final class RestServer {
  private static final int LARGEST_BODY = 32 << 20;
  private static final int READERS = 16;

  private final BlockingQueue<Object[]> waiting = new SynchronousQueue<Object[]>(true);
  private final ExecutorService readers = Executors.newFixedThreadPool(READERS);
  private final Map<String, Object> connections = new HashMap<String, Object>();
  private final Map<String, Object> globalMap;
  private final HttpServer server;
  private final URI address;
  private HttpExchange exchange;

  @SuppressWarnings("AddressSelection")
  public RestServer(String endpoint, Map<String, Object> globalMap) throws IOException {
    this.globalMap = globalMap;
    String stated = endpoint.trim();
    address =
        URI.create(
            stated.contains("://")
                ? stated
                : "http://127.0.0.1:8090/" + stated.replaceFirst("^/", ""));
    if (!address.getScheme().equalsIgnoreCase("http")) {
      throw new IOException("Only an http endpoint can be served: " + address);
    }
    for (Object key : globalMap.keySet().toArray()) {
      if (String.valueOf(key).matches("(conn|schema)_.*|concurrentHashMap")) {
        connections.put((String) key, globalMap.get(key));
      }
    }
    int port = address.getPort() < 0 ? 80 : address.getPort();
    server = HttpServer.create(new InetSocketAddress(address.getHost(), port), 0);
    server.createContext("/", new Reader(waiting));
    server.setExecutor(readers);
    server.start();
  }

  /** Waits for a request. As in Talend, it gets a globalMap with only the job's connections. */
  public void receive(Component caller) throws Exception {
    Object[] arrived = null;
    while (arrived == null) {
      caller.checkRunning();
      arrived = (Object[]) waiting.poll(100L, TimeUnit.MILLISECONDS);
    }
    exchange = (HttpExchange) arrived[0];
    globalMap.clear();
    globalMap.putAll(connections);
    globalMap.put("restRequest", RestCall.describe(address, exchange, (byte[]) arrived[1]));
  }

  /** A client that has gone is no failure of the service. */
  public void answer(boolean succeeded) {
    try {
      if (succeeded) {
        new RestCall(globalMap).writeTo(exchange);
      } else {
        exchange.sendResponseHeaders(500, -1L);
      }
    } catch (IOException gone) {
      System.err.println(gone);
    } finally {
      exchange.close();
    }
  }

  public void close() {
    server.stop(0);
    readers.shutdownNow();
  }

  /** Reads on a thread of its own, so that a slow client does not hold up the job. */
  static final class Reader implements HttpHandler {
    private final BlockingQueue<Object[]> waiting;

    Reader(BlockingQueue<Object[]> waiting) {
      this.waiting = waiting;
    }

    @Override
    public void handle(HttpExchange arrived) throws IOException {
      byte[] body = arrived.getRequestBody().readNBytes(LARGEST_BODY + 1);
      if (body.length > LARGEST_BODY) {
        arrived.sendResponseHeaders(413, -1L);
        arrived.close();
        return;
      }
      try {
        waiting.put(new Object[] {arrived, body});
      } catch (InterruptedException stopped) {
        arrived.close();
      }
    }
  }
}
