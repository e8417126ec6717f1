package dev.etl2hop.runtime.web;

import java.io.FileInputStream;
import java.io.InputStream;
import java.security.KeyStore;
import java.util.Arrays;
import javax.net.ssl.KeyManager;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManager;
import javax.net.ssl.TrustManagerFactory;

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
    if (trustStore == null && keyStore == null && checksCertificate) {
      return SSLContext.getDefault();
    }
    TrustManagerFactory trusted =
        TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
    trusted.init(load(trustStore));
    TrustManager[] trust = trusted.getTrustManagers();
    if (!checksCertificate) {
      trust =
          new TrustManager[] {
            org.apache.commons.net.util.TrustManagerUtils.getAcceptAllTrustManager()
          };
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
}
