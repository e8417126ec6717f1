package dev.etl2hop.service.settings;

/** The Git servers whose webhooks are understood. */
public enum GitProvider {
  GITHUB("x-access-token"),
  GITLAB("oauth2"),
  GITEA("oauth2"),
  FORGEJO("oauth2"),
  BITBUCKET_CLOUD("x-token-auth"),
  BITBUCKET_DATA_CENTER("x-token-auth"),
  AZURE_DEVOPS("pat");

  private final String tokenUser;

  GitProvider(String tokenUser) {
    this.tokenUser = tokenUser;
  }

  /** The user name that goes with an access token, unless another is set. */
  String tokenUser() {
    return tokenUser;
  }
}
