package dev.etl2hop.runtime.code;

import java.io.File;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import javax.script.ScriptEngine;
import javax.script.ScriptEngineManager;
import org.apache.hop.core.plugins.IPlugin;
import org.apache.hop.core.plugins.PluginRegistry;
import org.apache.hop.core.plugins.TransformPluginType;

/** Runs Groovy on the engine of Hop's Script transform, with the job's own objects as variables. */
public final class GroovyScript {
  private final ScriptEngine engine;

  public GroovyScript() throws Exception {
    PluginRegistry plugins = PluginRegistry.getInstance();
    IPlugin script = plugins.findPluginWithId(TransformPluginType.class, "SuperScript");
    if (script == null) {
      throw new IllegalStateException(
          "Groovy comes with Hop's Script transform, which is not installed");
    }
    Thread thread = Thread.currentThread();
    ClassLoader before = thread.getContextClassLoader();
    thread.setContextClassLoader(plugins.getClassLoader(script));
    try {
      engine = new ScriptEngineManager().getEngineByName("groovy");
    } finally {
      thread.setContextClassLoader(before);
    }
  }

  public void set(String name, Object value) {
    engine.put(name, value);
  }

  public void run(String code) throws Exception {
    try {
      engine.eval(code);
    } finally {
      engine.getContext().getWriter().flush();
    }
  }

  public void run(File file) throws Exception {
    run(new String(Files.readAllBytes(file.toPath()), StandardCharsets.UTF_8));
  }
}
