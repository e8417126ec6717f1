package dev.etl2hop.service.settings;

import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.transport.URIish;

/**
 * A branch that is converted whenever it moves.
 *
 * @param name names the webhook and the project
 * @param url holds no password or token
 * @param ref the branch's full name, or HEAD for the repository's default branch
 * @param secret what the webhook's sender has to know
 */
public record GitSource(
    String name,
    URIish url,
    String ref,
    GitProvider provider,
    Secret secret,
    Optional<Login> login,
    Optional<Path> key,
    Optional<Path> knownHosts) {
  private static final String PREFIX = "etl2hop.git.";
  private static final List<String> KEYS =
      List.of("url", "branch", "provider", "secret", "user", "token", "key", "known-hosts");
  private static final Pattern NAME = Pattern.compile("[A-Za-z0-9][A-Za-z0-9._-]{0,99}");

  /** For HTTPS. */
  public record Login(Secret user, Secret token) {}

  /** Whether a push to this ref may have moved the branch. */
  public boolean follows(String pushed) {
    return ref.equals(Constants.HEAD) ? pushed.startsWith(Constants.R_HEADS) : pushed.equals(ref);
  }

  public String hideSecretsIn(String text) {
    return login.map(known -> known.token().hideIn(text)).orElse(text);
  }

  static NavigableSet<String> declare(SettingValues values) {
    NavigableSet<String> names = values.names(PREFIX, KEYS);
    Set<String> variables = new HashSet<>();
    for (String name : names) {
      if (!NAME.matcher(name).matches() || !variables.add(SettingValues.variable(name))) {
        throw values.wrong(
            PREFIX + name,
            "needs a name of letters, digits, dots, dashes and underscores, unlike any other");
      }
      KEYS.forEach(key -> values.declare(PREFIX + name + "." + key));
    }
    return names;
  }

  static GitSource read(SettingValues values, String name) {
    String prefix = PREFIX + name + ".";
    URIish url = url(values, prefix + "url");
    GitProvider provider =
        values
            .choice(prefix + "provider", GitProvider.class)
            .orElseThrow(() -> values.wrong(prefix + "provider", "is needed"));
    boolean web = isWeb(url);
    Optional<Login> login = web ? login(values, prefix, url, provider) : Optional.empty();
    if (!web && values.text(prefix + "token").isPresent()) {
      throw values.wrong(prefix + "token", "needs an https:// URL");
    }
    if (login.isPresent() && url.getScheme().equals("http") && !isLoopback(url.getHost())) {
      throw values.wrong(prefix + "url", "must use https://, or the token would travel in clear");
    }
    return new GitSource(
        name,
        web ? url.setUser(null).setPass(null) : url.setPass(null),
        ref(values, prefix + "branch"),
        provider,
        values
            .secret(prefix + "secret")
            .orElseThrow(() -> values.wrong(prefix + "secret", "is needed to check the webhook")),
        login,
        values.file(prefix + "key"),
        values.file(prefix + "known-hosts"));
  }

  private static URIish url(SettingValues values, String key) {
    try {
      URIish url = new URIish(values.text(key).orElseThrow(() -> values.wrong(key, "is needed")));
      if (url.getScheme() == null && !url.isRemote()) {
        return url.setPath(values.path(key).orElseThrow().toString());
      }
      if (url.getScheme() == null
          || url.getScheme().equals("file")
          || (url.isRemote() && (isWeb(url) || Set.of("ssh", "git").contains(url.getScheme())))) {
        return url;
      }
    } catch (URISyntaxException _) {
      // Its message quotes the URL, which may hold a token.
    }
    throw values.wrong(key, "must be an HTTPS or SSH URL, or a path");
  }

  private static String ref(SettingValues values, String key) {
    Optional<String> ref =
        values
            .text(key)
            .map(name -> name.startsWith(Constants.R_HEADS) ? name : Constants.R_HEADS + name);
    if (ref.isPresent() && !Repository.isValidRefName(ref.get())) {
      throw values.wrong(key, "is not the name of a branch");
    }
    return ref.orElse(Constants.HEAD);
  }

  /** A URL may carry a user and a token, or a token alone in the user's place. */
  private static Optional<Login> login(
      SettingValues values, String prefix, URIish url, GitProvider provider) {
    Optional<Secret> inUrl = Optional.ofNullable(url.getUser()).map(Secret::new);
    Secret user =
        values.secret(prefix + "user").or(() -> inUrl).orElse(new Secret(provider.tokenUser()));
    return values
        .secret(prefix + "token")
        .or(() -> Optional.ofNullable(url.getPass()).map(Secret::new))
        .or(() -> inUrl)
        .map(token -> new Login(user, token));
  }

  private static boolean isWeb(URIish url) {
    return "https".equals(url.getScheme()) || "http".equals(url.getScheme());
  }

  private static boolean isLoopback(String host) {
    return host.matches("localhost|127(\\.\\d+){3}|\\[::1]");
  }
}
