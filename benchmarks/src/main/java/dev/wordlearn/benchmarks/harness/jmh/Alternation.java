package dev.wordlearn.benchmarks.harness.jmh;

import dev.wordlearn.benchmarks.Scratch;
import dev.wordlearn.benchmarks.harness.host.Guests;
import dev.wordlearn.benchmarks.harness.host.Machine;
import dev.wordlearn.benchmarks.harness.host.Processes;
import java.io.DataInputStream;
import java.io.File;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.SocketTimeoutException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Runs one JMH fork for each of several sides, alive together but never running together: they take turns an iteration
 * at a time, on one core. A shared machine changes speed from second to second and from core to core, and this way the
 * sides meet the same changes, which then cancel in their ratio. Not thread-safe. */
public final class Alternation implements AutoCloseable {
    private static final int TURN_MILLIS = 60;
    private static final int KERNEL_MILLIS = 20;
    /** The lanes' kernels take the compiler over a second. */
    private static final int WARM_UP_MILLIS = 250;

    private static final int WARM_UP_TURNS = 8;
    private static final int MEASURED_TURNS = 12;

    private final Scratch scratch = new Scratch();
    private int rounds;

    public Alternation() throws IOException {
        Guests.copy(scratch.resolve("classes"), TurnTaker.class);
    }

    /** Returns the median, over the turns of one round, of the first timing over the second. */
    public static double ratio(double[] above, double[] below) {
        return Timing.median(IntStream.range(0, above.length)
                .mapToDouble(i -> above[i] / below[i])
                .toArray());
    }

    /** Joins the rounds of one side into a timing with a fork for each. */
    public static Timing merge(List<Timing> rounds) {
        Timing first = rounds.get(0);
        return new Timing(
                first.subject(),
                rounds.stream().flatMap(round -> Arrays.stream(round.seconds())).toArray(double[][]::new),
                rounds.stream()
                        .flatMapToDouble(round -> Arrays.stream(round.bytes()))
                        .toArray(),
                first.secondsPerInputByte(),
                first.iterationSeconds(),
                first.environment());
    }

    /** Runs a fresh fork of each side, and returns their timings in the order of the sides. */
    public List<Timing> round(List<Side> sides) throws IOException {
        int turnMillis = sides.stream().allMatch(side -> side.subject().isKernel()) ? KERNEL_MILLIS : TURN_MILLIS;
        List<Player> players = new ArrayList<>();
        try {
            for (Side side : sides) {
                players.add(new Player(side, players.size(), turnMillis));
            }
            return conduct(players);
        } finally {
            for (Player player : players) {
                player.stop();
            }
        }
    }

    private List<Timing> conduct(List<Player> players) throws IOException {
        for (Player player : players) {
            player.awaitStart();
        }
        rounds++;
        for (int turn = 0; turn < WARM_UP_TURNS + MEASURED_TURNS; turn++) {
            // Not earlier, so that the compiler has the other cores during the warm-up.
            if (turn == WARM_UP_TURNS) {
                players.forEach(player -> Machine.confineToOneCore(player.forkId));
            }
            // Each side follows another's turn, never its own, and each round has a new leader.
            for (int i = 0; i < players.size(); i++) {
                players.get((i + rounds) % players.size()).play();
            }
        }
        for (Player player : players) {
            player.release();
        }
        return players.stream().map(Player::result).toList();
    }

    @Override
    public void close() {
        scratch.close();
    }

    private final class Player {
        private final Side side;
        private final Path results;
        private final Path log;
        private final ServerSocket server = new ServerSocket(0, 1, InetAddress.getLoopbackAddress());
        private final Process host;
        private @Nullable Socket fork;
        private long forkId;

        Player(Side side, int index, int turnMillis) throws IOException {
            this.side = side;
            results = scratch.resolve(index + ".json");
            log = scratch.resolve(index + ".log");
            Files.deleteIfExists(results);
            String classPath = scratch.resolve("classes") + File.pathSeparator + side.classPath();
            List<String> command = Jmh.command(new Side(classPath, side.subject(), side.jvmArgs()), results);
            command.addAll(List.of("-wi", String.valueOf(WARM_UP_TURNS), "-w", WARM_UP_MILLIS + "ms"));
            command.addAll(List.of("-i", String.valueOf(MEASURED_TURNS), "-r", turnMillis + "ms"));
            // The first profiler is the outermost, so the GC profiler does not see the waiting.
            command.addAll(List.of("-prof", TurnTaker.class.getName() + ":" + server.getLocalPort(), "-prof", "gc"));
            host = Processes.start(new ProcessBuilder(command), log);
        }

        void awaitStart() throws IOException {
            server.setSoTimeout(200);
            while (fork == null) {
                try {
                    fork = server.accept();
                    fork.setTcpNoDelay(true);
                } catch (SocketTimeoutException e) {
                    if (!host.isAlive()) {
                        throw Jmh.failure(side, log);
                    }
                }
            }
            awaitPause();
        }

        void play() throws IOException {
            release();
            awaitPause();
        }

        void release() throws IOException {
            Objects.requireNonNull(fork).getOutputStream().write(1);
        }

        private void awaitPause() throws IOException {
            try {
                forkId = new DataInputStream(Objects.requireNonNull(fork).getInputStream()).readLong();
            } catch (IOException e) {
                throw Jmh.failure(side, log);
            }
        }

        Timing result() {
            if (Processes.exitStatus(host) != 0) {
                throw Jmh.failure(side, log);
            }
            return JmhFile.read(results).values().iterator().next();
        }

        void stop() throws IOException {
            host.descendants().forEach(ProcessHandle::destroy);
            host.destroy();
            server.close();
            if (fork != null) {
                fork.close();
            }
        }
    }
}
