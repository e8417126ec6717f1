package dev.etl2hop.hop.project;

import java.util.Optional;

/**
 * A variable of the project's environments.
 *
 * @param environment the one that it belongs to; when empty, each that does not define the name
 * @param secret goes to the secrets file and nowhere else
 */
public record Variable(
    Optional<String> environment, String name, String value, String description, boolean secret) {
  /** Relative paths start from the folder in this variable. */
  public static final String BASE_FOLDER = "BASE_FOLDER";

  public static Variable everywhere(String name, String value, String description) {
    return new Variable(Optional.empty(), name, value, description, false);
  }

  public static Variable secret(String name, String value, String description) {
    return new Variable(Optional.empty(), name, value, description, true);
  }

  @Override
  public String toString() {
    return name;
  }
}
