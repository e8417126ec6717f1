package dev.etl2hop.service;

import com.google.common.hash.Hashing;
import java.io.IOException;
import java.net.http.HttpRequest;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.eclipse.jgit.api.Git;
import org.eclipse.jgit.api.errors.GitAPIException;

/** A real Git repository with one job, and GitHub's webhook for it. */
final class Repo implements AutoCloseable {
  static final String SECRET = "hook-s3cret";

  final Git git;
  private final Path folder;

  Repo(Path folder) throws GitAPIException {
    this.folder = folder;
    git = Git.init().setDirectory(folder.toFile()).setInitialBranch("main").call();
  }

  void commit(String text) throws IOException, GitAPIException {
    Files.writeString(folder.resolve("a.job"), Site.job(text));
    git.add().addFilepattern(".").call();
    git.commit().setMessage(text).setSign(false).call();
  }

  /** Makes it a source of the site. */
  void feed(Site site, String name, String provider) {
    String prefix = "git." + name + ".";
    site.set(prefix + "url", folder).set(prefix + "branch", "main");
    site.set(prefix + "provider", provider).set(prefix + "secret", SECRET);
  }

  static HttpRequest.Builder push(Site site, String name) {
    String body = "{\"ref\": \"refs/heads/main\", \"after\": \"abc123\"}";
    return site.request("/webhook/" + name)
        .header("X-GitHub-Event", "push")
        .header("X-Hub-Signature-256", "sha256=" + hmac(SECRET, body))
        .POST(HttpRequest.BodyPublishers.ofString(body));
  }

  static String hmac(String secret, String body) {
    return Hashing.hmacSha256(secret.getBytes(StandardCharsets.UTF_8))
        .hashString(body, StandardCharsets.UTF_8)
        .toString();
  }

  @Override
  public void close() {
    git.close();
  }
}
