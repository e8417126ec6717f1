package dev.etl2hop.service.git;

import com.google.common.reflect.Reflection;
import dev.etl2hop.service.settings.GitSource;
import dev.etl2hop.source.BadExport;
import dev.etl2hop.source.Causes;
import dev.etl2hop.source.Unpacker;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.eclipse.jgit.lib.FileMode;
import org.eclipse.jgit.lib.NullProgressMonitor;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.Ref;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.storage.file.FileRepositoryBuilder;
import org.eclipse.jgit.transport.FetchConnection;
import org.eclipse.jgit.transport.RefSpec;
import org.eclipse.jgit.transport.SshTransport;
import org.eclipse.jgit.transport.TagOpt;
import org.eclipse.jgit.transport.Transport;
import org.eclipse.jgit.transport.UsernamePasswordCredentialsProvider;
import org.eclipse.jgit.transport.sshd.SshdSessionFactory;
import org.eclipse.jgit.transport.sshd.SshdSessionFactoryBuilder;
import org.eclipse.jgit.treewalk.TreeWalk;
import org.eclipse.jgit.util.FS;

/**
 * Reads the head of a source's branch. Each conversion has a new clone of one commit, so no clone
 * grows old, and none that a crash damaged is ever opened again.
 */
final class GitRemote implements AutoCloseable {
  private static final int TIMEOUT_SECONDS = 60;
  private static final String FETCHED = "refs/etl2hop/head";

  static {
    // Otherwise JGit measures each file system's clock for seconds before its first fetch.
    FS.FileStoreAttributes.setBackground(true);
    // Transport loads its subclasses as it starts, and deadlocks with a thread that began at one.
    Reflection.initialize(Transport.class);
    // The transport's timeout leaves out SSH's greeting and login, and JGit has no setting for
    // them.
    System.setProperty(
        "org.apache.sshd.config.auth-timeout", Integer.toString(TIMEOUT_SECONDS * 1000));
  }

  private final GitSource source;
  private final Repository repository;
  private final SshdSessionFactory ssh;

  private GitRemote(GitSource source, Repository repository) {
    this.source = source;
    this.repository = repository;
    ssh = sessions(source);
  }

  static GitRemote open(GitSource source, Path clone) throws IOException {
    Repository repository = new FileRepositoryBuilder().setGitDir(clone.toFile()).setBare().build();
    repository.create(true);
    return new GitRemote(source, repository);
  }

  /** The commit that the branch is at; empty when there is no such branch. */
  Optional<String> head() throws IOException {
    try (Transport transport = transport();
        FetchConnection connection =
            transport.openFetch(List.of(new RefSpec(source.ref())), source.ref())) {
      return Optional.ofNullable(connection.getRef(source.ref()))
          .map(Ref::getObjectId)
          .map(ObjectId::name);
    } catch (IOException | RuntimeException e) {
      throw unreachable(e);
    }
  }

  /** Fetches the branch's head, which may have moved on since {@link #head}, and names it. */
  String fetch() throws IOException {
    try (Transport transport = transport()) {
      transport.setDepth(1);
      transport.setTagOpt(TagOpt.NO_TAGS);
      transport.fetch(
          NullProgressMonitor.INSTANCE, List.of(new RefSpec("+" + source.ref() + ":" + FETCHED)));
      return repository.resolve(FETCHED).name();
    } catch (IOException | RuntimeException e) {
      throw unreachable(e);
    }
  }

  /** Writes a commit's plain files. There is no checkout, so no link, filter or hook has effect. */
  void unpack(String commit, Unpacker unpacker) throws BadExport, IOException {
    try (TreeWalk walk = new TreeWalk(repository)) {
      walk.addTree(repository.parseCommit(ObjectId.fromString(commit)).getTree());
      walk.setRecursive(true);
      while (walk.next()) {
        if ((walk.getRawMode(0) & FileMode.TYPE_MASK) == FileMode.TYPE_FILE) {
          unpacker.add(
              walk.getPathString(),
              () -> walk.getObjectReader().open(walk.getObjectId(0)).openStream());
        }
      }
    }
  }

  @Override
  public void close() {
    ssh.close();
    repository.close();
  }

  private Transport transport() throws IOException {
    Transport transport =
        "git".equals(source.url().getScheme())
            ? new PlainGitTransport(repository, source.url())
            : Transport.open(repository, source.url());
    transport.setTimeout(TIMEOUT_SECONDS);
    source
        .login()
        .map(login ->
            new UsernamePasswordCredentialsProvider(login.user().value(), login.token().value()))
        .ifPresent(transport::setCredentialsProvider);
    if (transport instanceof SshTransport overSsh) {
      overSsh.setSshSessionFactory(ssh);
    }
    return transport;
  }

  /** With nobody to ask, a server whose key is not among the known hosts is refused. */
  private static SshdSessionFactory sessions(GitSource source) {
    File home = new File(System.getProperty("user.home", ""));
    SshdSessionFactoryBuilder builder =
        new SshdSessionFactoryBuilder()
            .setHomeDirectory(home)
            .setSshDirectory(new File(home, ".ssh"))
            .setPreferredAuthentications("publickey");
    source.key().ifPresent(key -> builder.setDefaultIdentities(folder -> List.of(key)));
    source
        .knownHosts()
        .ifPresent(hosts -> builder.setDefaultKnownHostsFiles(folder -> List.of(hosts)));
    return builder.build(null);
  }

  /** Has no cause, so that only this message, free of the token, goes further. */
  private IOException unreachable(Exception failure) {
    String said = Objects.toString(failure.getMessage(), "");
    String cause = Causes.of(failure);
    return new IOException(
        source.hideSecretsIn(
            "the repository cannot be fetched: "
                + (said.contains(cause) ? said : said + ": " + cause)));
  }
}
