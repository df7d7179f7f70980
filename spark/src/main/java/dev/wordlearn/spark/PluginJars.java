package dev.wordlearn.spark;

import dev.wordlearn.learner.Plugins;
import java.io.Serializable;
import java.nio.file.Path;
import java.util.List;
import org.apache.spark.SparkFiles;
import org.apache.spark.api.java.JavaSparkContext;

/** The plugins' jars, by the names under which Spark has sent them to every executor. */
record PluginJars(List<String> names) implements Serializable {
    static PluginJars send(List<Path> jars, JavaSparkContext spark) {
        jars.forEach(jar -> spark.addFile(jar.toUri().toString()));
        return new PluginJars(
                jars.stream().map(jar -> String.valueOf(jar.getFileName())).toList());
    }

    void load() {
        Plugins.load(names.stream().map(name -> Path.of(SparkFiles.get(name))).toList());
    }
}
