package dev.etl2hop.talend.component.remote;

import dev.etl2hop.fixture.TestCertificate;
import java.io.IOException;
import java.nio.file.Path;
import java.security.PublicKey;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.ftpserver.FtpServer;
import org.apache.ftpserver.FtpServerFactory;
import org.apache.ftpserver.ftplet.DefaultFtpReply;
import org.apache.ftpserver.ftplet.DefaultFtplet;
import org.apache.ftpserver.ftplet.FtpException;
import org.apache.ftpserver.ftplet.FtpRequest;
import org.apache.ftpserver.ftplet.FtpletResult;
import org.apache.ftpserver.listener.Listener;
import org.apache.ftpserver.listener.ListenerFactory;
import org.apache.ftpserver.ssl.SslConfigurationFactory;
import org.apache.ftpserver.usermanager.impl.BaseUser;
import org.apache.ftpserver.usermanager.impl.WritePermission;
import org.apache.sshd.common.file.virtualfs.VirtualFileSystemFactory;
import org.apache.sshd.common.kex.BuiltinDHFactories;
import org.apache.sshd.common.signature.BuiltinSignatures;
import org.apache.sshd.server.ServerBuilder;
import org.apache.sshd.server.SshServer;
import org.apache.sshd.server.keyprovider.SimpleGeneratorHostKeyProvider;
import org.apache.sshd.server.shell.ProcessShellFactory;
import org.apache.sshd.sftp.server.SftpSubsystemFactory;

/** An FTP and an SSH server on loopback, over one folder. The FTP one also speaks explicit TLS. */
final class FileServers implements AutoCloseable {
  static final String USER = "etl";
  static final String PASSWORD = "s3cret";

  private final Set<String> unknownCommands = ConcurrentHashMap.newKeySet();
  private final FtpServer ftp;
  private final Listener listener;
  private final SshServer ssh = SshServer.setUpDefaultServer();

  FileServers(Path root, TestCertificate certificate) throws IOException, FtpException {
    SslConfigurationFactory tls = new SslConfigurationFactory();
    tls.setKeystoreFile(certificate.store().toFile());
    tls.setKeystorePassword(TestCertificate.PASSWORD);
    tls.setSslProtocol("TLSv1.2");
    ListenerFactory listeners = new ListenerFactory();
    listeners.setServerAddress("127.0.0.1");
    listeners.setPort(0);
    listeners.setSslConfiguration(tls.createSslConfiguration());
    listener = listeners.createListener();
    BaseUser user = new BaseUser();
    user.setName(USER);
    user.setPassword(PASSWORD);
    user.setHomeDirectory(root.toString());
    user.setAuthorities(List.of(new WritePermission()));
    FtpServerFactory factory = new FtpServerFactory();
    factory.addListener("default", listener);
    factory.getUserManager().save(user);
    factory.setFtplets(
        new HashMap<>(
            Map.of(
                "system",
                new DefaultFtplet() {
                  @Override
                  public FtpletResult beforeCommand(
                      org.apache.ftpserver.ftplet.FtpSession session, FtpRequest request)
                      throws FtpException {
                    if (!unknownCommands.contains(request.getCommand())) {
                      return FtpletResult.DEFAULT;
                    }
                    session.write(
                        request.getCommand().equals("SYST")
                            ? new DefaultFtpReply(215, "HOMEMADE")
                            : new DefaultFtpReply(502, "Not implemented"));
                    return FtpletResult.SKIP;
                  }
                })));
    ftp = factory.createServer();
    ftp.start();

    ssh.setHost("127.0.0.1");
    ssh.setKeyPairProvider(new SimpleGeneratorHostKeyProvider());
    ssh.setPasswordAuthenticator((name, password, session) -> password.equals(PASSWORD));
    ssh.setFileSystemFactory(new VirtualFileSystemFactory(root));
    ssh.setSubsystemFactories(List.of(new SftpSubsystemFactory()));
    ssh.setCommandFactory((channel, command) ->
        new ProcessShellFactory(command, "sh", "-c", command).createShell(channel));
    ssh.start();
  }

  /** Makes the FTP server one that lacks these commands, or for SYST has a system of its own. */
  void forget(String... commands) {
    unknownCommands.addAll(List.of(commands));
  }

  @SuppressWarnings("deprecation")
  void offerOnlyOldAlgorithms() {
    SimpleGeneratorHostKeyProvider keys = new SimpleGeneratorHostKeyProvider();
    keys.setAlgorithm("RSA");
    ssh.setKeyPairProvider(keys);
    ssh.setSignatureFactories(List.of(BuiltinSignatures.rsa));
    ssh.setKeyExchangeFactories(List.of(ServerBuilder.DH2KEX.apply(BuiltinDHFactories.dhg14)));
  }

  void accept(PublicKey accepted) {
    ssh.setPublickeyAuthenticator(
        (name, key, session) -> Arrays.equals(key.getEncoded(), accepted.getEncoded()));
  }

  int port(String protocol) {
    return protocol.equals("SFTP") ? ssh.getPort() : listener.getPort();
  }

  @Override
  public void close() throws IOException {
    ftp.stop();
    ssh.stop(true);
  }
}
