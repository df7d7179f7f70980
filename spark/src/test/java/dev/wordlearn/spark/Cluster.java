package dev.wordlearn.spark;

import static org.junit.jupiter.api.Assertions.fail;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.apache.spark.launcher.JavaModuleOptions;

/** A standalone master and two one-core workers, each a process on 127.0.0.1. */
final class Cluster implements AutoCloseable {
    private static final Path HOME = Path.of("target/spark-home").toAbsolutePath();
    private static final long PATIENCE_MILLIS = 240_000;

    final List<Process> workers = new ArrayList<>();

    private final Path folder;
    private final List<Process> started = new ArrayList<>();
    private String master;

    Cluster(Path folder) {
        this.folder = folder;
    }

    void start() throws Exception {
        int port;
        try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            port = free.getLocalPort();
        }
        master = "spark://127.0.0.1:" + port;
        launch("master", "master.Master", List.of("--host", "127.0.0.1", "--port", "" + port, "--webui-port", "0"));
        await("the master", () -> log("master").contains("elected leader"));
        for (String name : List.of("first", "second")) {
            workers.add(launch(
                    name,
                    "worker.Worker",
                    List.of(
                            "--host",
                            "127.0.0.1",
                            "--webui-port",
                            "0",
                            "--cores",
                            "1",
                            "--memory",
                            "1g",
                            "--work-dir",
                            folder.resolve(name).toString(),
                            master)));
        }
        await(
                "both workers",
                () -> log("first").contains("Successfully registered")
                        && log("second").contains("Successfully registered"));
    }

    Process submit(String name, List<String> options) throws IOException {
        List<String> arguments = new ArrayList<>(List.of(
                "--master",
                master,
                "--conf",
                "spark.ui.enabled=false",
                "--conf",
                "spark.driver.host=127.0.0.1",
                "--conf",
                "spark.scheduler.minRegisteredResourcesRatio=1",
                "--total-executor-cores",
                "2",
                Path.of("target/wordlearn-spark.jar").toAbsolutePath().toString()));
        arguments.addAll(options);
        return launch(name, "SparkSubmit", arguments);
    }

    String log(String name) throws IOException {
        return Files.readString(folder.resolve(name + ".log"));
    }

    void await(String what, Callable<Boolean> condition) throws Exception {
        long deadline = System.currentTimeMillis() + PATIENCE_MILLIS;
        while (!condition.call()) {
            if (System.currentTimeMillis() > deadline) {
                fail("gave up waiting for " + what + "; the logs are in " + folder);
            }
            Thread.sleep(20);
        }
    }

    /** As a lost machine would: the worker and its executors at once, with no goodbye. */
    static void kill(Process process) {
        List<ProcessHandle> children = process.descendants().toList();
        process.destroyForcibly();
        children.forEach(ProcessHandle::destroyForcibly);
        process.onExit().join();
    }

    @Override
    public void close() {
        started.forEach(Cluster::kill);
    }

    private Process launch(String name, String mainClass, List<String> arguments) throws IOException {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx1g",
                "-XX:TieredStopAtLevel=1",
                "-Dspark.master.rest.enabled=false"));
        command.addAll(List.of(JavaModuleOptions.defaultModuleOptionArray()));
        command.addAll(List.of("-cp", HOME + "/jars/*", "org.apache.spark.deploy." + mainClass));
        command.addAll(arguments);
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(folder.resolve(name + ".log").toFile());
        builder.environment()
                .putAll(Map.of(
                        "SPARK_HOME",
                        HOME.toString(),
                        "SPARK_SCALA_VERSION",
                        "2.13",
                        "SPARK_LOCAL_IP",
                        "127.0.0.1",
                        "SPARK_LOCAL_DIRS",
                        folder.resolve("local").toString(),
                        "JAVA_HOME",
                        System.getProperty("java.home")));
        Process process = builder.start();
        started.add(process);
        return process;
    }
}
