package dev.etl2hop.source;

import java.nio.file.Path;
import java.util.List;

/**
 * The files of one export.
 *
 * @param name names the Hop project
 * @param root the folder that the files lie below
 * @param files every regular file of the export, sorted
 */
public record Export(String name, Path root, List<Path> files) {}
