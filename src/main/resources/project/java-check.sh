# Hop picks its Java in this way, and with an older one fails on a class file's version.
java=${HOP_JAVA_HOME:-${JAVA_HOME:-}}
java=${java:+$java/bin/}java
version=$("$java" -version 2>&1 | sed -n 's/^[^"]* version "\([0-9]*\).*/\1/p')
if [ "${version:-0}" -lt 21 ]; then
  printf 'Hop needs Java 21 or later, and %s is not that. Set HOP_JAVA_HOME to the folder of one.\n' "$java" >&2
  exit 2
fi
