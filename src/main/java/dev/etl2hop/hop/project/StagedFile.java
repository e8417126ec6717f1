package dev.etl2hop.hop.project;

import java.nio.file.Path;

/**
 * A project file that waits on disk until the whole project is ready.
 *
 * @param path relative to the project
 * @param hash that of its content
 * @param draft where it waits
 */
public record StagedFile(String path, String hash, ProjectFile.Access access, Path draft) {}
