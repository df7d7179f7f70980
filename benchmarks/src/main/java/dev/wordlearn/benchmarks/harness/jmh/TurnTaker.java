package dev.wordlearn.benchmarks.harness.jmh;

import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.Socket;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.infra.IterationParams;
import org.openjdk.jmh.profile.InternalProfiler;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.results.Result;

/**
 * Holds a fork between iterations until it is given its turn. JMH loads it as a profiler. It is copied onto the class
 * path of other revisions, so it must stay one class file that needs only JMH. Used by one thread.
 */
public final class TurnTaker implements InternalProfiler {
    private final int port;
    private @Nullable Socket conductor;

    /** Takes the loopback port on which the turns are given out. */
    public TurnTaker(String port) {
        this.port = Integer.parseInt(port);
    }

    @Override
    public String getDescription() {
        return "Takes turns with other forks";
    }

    @Override
    public void beforeIteration(BenchmarkParams benchmark, IterationParams iteration) {
        if (conductor == null) {
            awaitTurn();
        }
    }

    @Override
    public Collection<? extends Result<?>> afterIteration(
            BenchmarkParams benchmark, IterationParams iteration, IterationResult result) {
        awaitTurn();
        return List.of();
    }

    private void awaitTurn() {
        try {
            if (conductor == null) {
                conductor = new Socket(InetAddress.getLoopbackAddress(), port);
                conductor.setTcpNoDelay(true);
            }
            new DataOutputStream(conductor.getOutputStream())
                    .writeLong(ProcessHandle.current().pid());
            if (conductor.getInputStream().read() < 0) {
                throw new IOException("the comparison was stopped");
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
