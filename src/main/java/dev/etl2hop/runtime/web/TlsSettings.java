package dev.etl2hop.runtime.web;

import java.io.FileInputStream;
import java.io.InputStream;
import java.net.Socket;
import java.security.KeyStore;
import java.security.cert.CertificateException;
import java.security.cert.X509Certificate;
import java.util.Arrays;
import javax.net.ssl.KeyManager;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLEngine;
import javax.net.ssl.TrustManager;
import javax.net.ssl.TrustManagerFactory;
import javax.net.ssl.X509ExtendedTrustManager;
import javax.net.ssl.X509TrustManager;

/** Whom a connection trusts, and how it proves itself. A store is its path, type and password. */
public final class TlsSettings {
  public String[] trustStore;
  public String[] keyStore;
  public boolean checksHostName = true;
  public boolean checksCertificate = true;

  /** Equal for settings that give the same context. */
  public String identity() {
    return Arrays.toString(trustStore)
        + Arrays.toString(keyStore)
        + checksHostName
        + checksCertificate;
  }

  public SSLContext context() throws Exception {
    if (trustStore == null && keyStore == null && checksHostName && checksCertificate) {
      return SSLContext.getDefault();
    }
    TrustManagerFactory trusted =
        TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
    trusted.init(load(trustStore));
    TrustManager[] trust = trusted.getTrustManagers();
    if (!checksHostName || !checksCertificate) {
      trust = new TrustManager[] {new Lenient((X509TrustManager) trust[0], checksCertificate)};
    }
    KeyManager[] keys = null;
    if (keyStore != null) {
      KeyManagerFactory own =
          KeyManagerFactory.getInstance(KeyManagerFactory.getDefaultAlgorithm());
      own.init(load(keyStore), keyStore[2].toCharArray());
      keys = own.getKeyManagers();
    }
    SSLContext context = SSLContext.getInstance("TLS");
    context.init(keys, trust, null);
    return context;
  }

  private static KeyStore load(String[] store) throws Exception {
    if (store == null) {
      return null;
    }
    KeyStore loaded = KeyStore.getInstance(store[1]);
    InputStream bytes = new FileInputStream(store[0]);
    try {
      loaded.load(bytes, store[2].isEmpty() ? null : store[2].toCharArray());
    } finally {
      bytes.close();
    }
    return loaded;
  }

  /** The JDK compares the host's name only when it is handed the connection. */
  static final class Lenient extends X509ExtendedTrustManager {
    private final X509TrustManager strict;
    private final boolean checksCertificate;

    Lenient(X509TrustManager strict, boolean checksCertificate) {
      this.strict = strict;
      this.checksCertificate = checksCertificate;
    }

    @Override
    public void checkServerTrusted(X509Certificate[] chain, String type)
        throws CertificateException {
      if (checksCertificate) {
        strict.checkServerTrusted(chain, type);
      }
    }

    @Override
    public void checkServerTrusted(X509Certificate[] chain, String type, Socket socket)
        throws CertificateException {
      checkServerTrusted(chain, type);
    }

    @Override
    public void checkServerTrusted(X509Certificate[] chain, String type, SSLEngine engine)
        throws CertificateException {
      checkServerTrusted(chain, type);
    }

    @Override
    public void checkClientTrusted(X509Certificate[] chain, String type)
        throws CertificateException {
      strict.checkClientTrusted(chain, type);
    }

    @Override
    public void checkClientTrusted(X509Certificate[] chain, String type, Socket socket)
        throws CertificateException {
      checkClientTrusted(chain, type);
    }

    @Override
    public void checkClientTrusted(X509Certificate[] chain, String type, SSLEngine engine)
        throws CertificateException {
      checkClientTrusted(chain, type);
    }

    @Override
    public X509Certificate[] getAcceptedIssuers() {
      return strict.getAcceptedIssuers();
    }
  }
}
