package dev.etl2hop.service;

import com.sun.net.httpserver.BasicAuthenticator;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.security.KeyPair;
import java.security.PublicKey;
import java.util.zip.GZIPInputStream;
import org.apache.sshd.common.config.keys.KeyUtils;
import org.apache.sshd.common.keyprovider.KeyPairProvider;
import org.apache.sshd.server.SshServer;
import org.apache.sshd.server.command.AbstractCommandSupport;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.transport.PacketLineOut;
import org.eclipse.jgit.transport.RefAdvertiser;
import org.eclipse.jgit.transport.UploadPack;

/** Serves a repository on the loopback interface. */
final class GitServers {
  private GitServers() {}

  static HttpServer http(Repository repository, String token) throws IOException {
    HttpServer server =
        HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    server
        .createContext("/", exchange -> answer(repository, exchange))
        .setAuthenticator(
            new BasicAuthenticator("git") {
              @Override
              public boolean checkCredentials(String user, String password) {
                return password.equals(token);
              }
            });
    server.start();
    return server;
  }

  static org.eclipse.jgit.transport.Daemon plain(Repository repository) throws IOException {
    var server =
        new org.eclipse.jgit.transport.Daemon(
            new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
    server.setRepositoryResolver((client, name) -> {
      repository.incrementOpen();
      return repository;
    });
    server.start();
    return server;
  }

  static SshServer ssh(Repository repository, KeyPair host, PublicKey client) throws IOException {
    SshServer server = SshServer.setUpDefaultServer();
    server.setHost("127.0.0.1");
    server.setKeyPairProvider(KeyPairProvider.wrap(host));
    server.setPublickeyAuthenticator((user, key, session) -> KeyUtils.compareKeys(key, client));
    server.setCommandFactory((channel, command) ->
        new AbstractCommandSupport(command, null) {
          @Override
          public void run() {
            try (UploadPack pack = new UploadPack(repository)) {
              pack.upload(getInputStream(), getOutputStream(), getErrorStream());
              onExit(0);
            } catch (IOException e) {
              onExit(1, e.toString());
            }
          }
        });
    server.start();
    return server;
  }

  private static void answer(Repository repository, HttpExchange exchange) throws IOException {
    boolean advertise = exchange.getRequestMethod().equals("GET");
    String type = "application/x-git-upload-pack-" + (advertise ? "advertisement" : "result");
    exchange.getResponseHeaders().set("Content-Type", type);
    exchange.sendResponseHeaders(200, 0);
    try (exchange;
        UploadPack pack = new UploadPack(repository)) {
      pack.setBiDirectionalPipe(false);
      if (advertise) {
        PacketLineOut lines = new PacketLineOut(exchange.getResponseBody());
        pack.sendAdvertisedRefs(
            new RefAdvertiser.PacketLineOutRefAdvertiser(lines), "git-upload-pack");
      } else {
        InputStream body = exchange.getRequestBody();
        boolean zipped = exchange.getRequestHeaders().containsKey("Content-Encoding");
        pack.upload(zipped ? new GZIPInputStream(body) : body, exchange.getResponseBody(), null);
      }
    }
  }
}
