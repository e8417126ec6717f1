package dev.etl2hop.runtime.remote;

import java.io.Closeable;
import java.io.IOException;
import java.util.Properties;
import javax.naming.Context;
import javax.naming.NamingException;
import javax.naming.ldap.InitialLdapContext;
import javax.naming.ldap.LdapContext;

/** Opens a connection to an LDAP server, with the JDK's client as in Talend. */
public final class LdapLogin {
  private final Properties environment = new Properties();
  private final String server;

  public LdapLogin(boolean secure, String host, String port, String aliases, String referrals) {
    server = (secure ? "ldaps://" : "ldap://") + host + ":" + port.trim();
    environment.put(Context.INITIAL_CONTEXT_FACTORY, "com.sun.jndi.ldap.LdapCtxFactory");
    environment.put(Context.REFERRAL, referrals);
    environment.put("java.naming.ldap.derefAliases", aliases);
  }

  public void logIn(String user, String password) {
    environment.put(Context.SECURITY_AUTHENTICATION, "simple");
    environment.put(Context.SECURITY_PRINCIPAL, user);
    environment.put(Context.SECURITY_CREDENTIALS, password);
  }

  /** Names then start from the base, which may be empty. */
  public LdapContext open(String base) throws Exception {
    String path = new java.net.URI(null, null, "/" + base, null).toASCIIString();
    environment.put(Context.PROVIDER_URL, server + path);
    return new InitialLdapContext(environment, null);
  }

  /** A context of its own on a shared connection, which may be closed without ending that. */
  public static LdapContext share(Object connection) throws NamingException {
    if (connection == null) {
      throw new NamingException("The connection that this component uses has not been opened");
    }
    return ((LdapContext) connection).newInstance(null);
  }

  public static Closeable closer(Object connection) {
    return new Closer((Context) connection);
  }

  static final class Closer implements Closeable {
    private final Context context;

    Closer(Context context) {
      this.context = context;
    }

    @Override
    public void close() throws IOException {
      try {
        context.close();
      } catch (NamingException failure) {
        throw new IOException(failure);
      }
    }
  }
}
