/**
 * Declares the part of Hop's API that generated Java calls, so that the runtime and each generated
 * class can be compiled where there is no Hop. Nothing below this package ever runs: Hop compiles
 * the same source again, against its own classes.
 */
package org.apache.hop;
