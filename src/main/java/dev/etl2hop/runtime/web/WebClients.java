package dev.etl2hop.runtime.web;

import javax.net.ssl.HostnameVerifier;
import org.apache.hc.client5.http.auth.AuthSchemeFactory;
import org.apache.hc.client5.http.config.ConnectionConfig;
import org.apache.hc.client5.http.impl.DefaultHttpRequestRetryStrategy;
import org.apache.hc.client5.http.impl.auth.BasicSchemeFactory;
import org.apache.hc.client5.http.impl.auth.DigestSchemeFactory;
import org.apache.hc.client5.http.impl.classic.CloseableHttpClient;
import org.apache.hc.client5.http.impl.classic.HttpClientBuilder;
import org.apache.hc.client5.http.impl.io.PoolingHttpClientConnectionManagerBuilder;
import org.apache.hc.client5.http.impl.routing.SystemDefaultRoutePlanner;
import org.apache.hc.client5.http.ssl.DefaultClientTlsStrategy;
import org.apache.hc.client5.http.ssl.HostnameVerificationPolicy;
import org.apache.hc.client5.http.ssl.HttpsSupport;
import org.apache.hc.client5.http.ssl.NoopHostnameVerifier;
import org.apache.hc.core5.http.HttpHost;
import org.apache.hc.core5.http.HttpResponse;
import org.apache.hc.core5.http.config.RegistryBuilder;
import org.apache.hc.core5.http.protocol.HttpContext;
import org.apache.hc.core5.util.TimeValue;
import org.apache.hc.core5.util.Timeout;

/** Makes HTTP clients that add nothing of their own: no compression, redirect or second attempt. */
public final class WebClients {
  private static final int CONNECTIONS = 1000;

  private WebClients() {}

  /** Without a proxy, Hop's system properties may name one. */
  // The library calls NTLM deprecated, but Talend's jobs use it.
  @SuppressWarnings("deprecation")
  public static CloseableHttpClient open(TlsSettings tls, long connectTimeout, HttpHost proxy)
      throws Exception {
    HostnameVerifier names =
        tls.checksHostName && tls.checksCertificate
            ? HttpsSupport.getDefaultHostnameVerifier()
            : (HostnameVerifier) NoopHostnameVerifier.INSTANCE;
    RegistryBuilder<AuthSchemeFactory> logins = RegistryBuilder.create();
    logins.register("Basic", BasicSchemeFactory.INSTANCE);
    logins.register("Digest", DigestSchemeFactory.INSTANCE);
    logins.register("NTLM", org.apache.hc.client5.http.impl.auth.NTLMSchemeFactory.INSTANCE);
    HttpClientBuilder builder = HttpClientBuilder.create();
    builder.setConnectionManager(
        PoolingHttpClientConnectionManagerBuilder.create()
            .setTlsSocketStrategy(
                new DefaultClientTlsStrategy(
                    tls.context(), HostnameVerificationPolicy.CLIENT, names))
            .setDefaultConnectionConfig(
                ConnectionConfig.custom()
                    .setConnectTimeout(Timeout.ofMilliseconds(connectTimeout))
                    .setValidateAfterInactivity(TimeValue.ZERO_MILLISECONDS)
                    .build())
            .setMaxConnPerRoute(CONNECTIONS)
            .setMaxConnTotal(CONNECTIONS)
            .build());
    if (proxy == null) {
      builder.setRoutePlanner(new SystemDefaultRoutePlanner(java.net.ProxySelector.getDefault()));
    } else {
      builder.setProxy(proxy);
    }
    return builder
        .setDefaultAuthSchemeRegistry(logins.build())
        .setRetryStrategy(new OnlyOnLostConnection())
        .disableContentCompression()
        .disableRedirectHandling()
        .build();
  }

  /** The library would repeat a request that is answered with 429 or 503. */
  static final class OnlyOnLostConnection extends DefaultHttpRequestRetryStrategy {
    @Override
    public boolean retryRequest(HttpResponse response, int attempts, HttpContext context) {
      return false;
    }
  }
}
