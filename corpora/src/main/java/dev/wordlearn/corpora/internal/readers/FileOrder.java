package dev.wordlearn.corpora.internal.readers;

import dev.wordlearn.InputException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;

/**
 * Hands out files in the order in which they were added, except that a folder's transcripts go by the child's age.
 * Only their headers are read for that, and only once the folder is reached. Not thread-safe.
 */
public final class FileOrder implements Iterator<ReadAhead.Job> {
    /** For each turn, the folder whose next file takes it. */
    private final List<Folder> turns = new ArrayList<>();

    private final Map<Object, Folder> folders = new HashMap<>();
    private int turn;

    private record Dated(ReadAhead.Job job, double ageMonths) {}

    private static final class Folder {
        List<ReadAhead.Job> jobs = new ArrayList<>();
        int taken;

        ReadAhead.Job take() {
            if (taken == 0 && jobs.size() > 1) {
                List<Dated> dated = jobs.stream().map(FileOrder::dated).toList();
                jobs = Chronology.byAge(dated, Dated::ageMonths).stream()
                        .map(Dated::job)
                        .toList();
            }
            return jobs.get(taken++);
        }
    }

    /** Adds a file that keeps its place. */
    public void add(ReadAhead.Job job) {
        add(job, new Folder());
    }

    /** Adds a transcript that may change places with others of an equal folder. */
    public void addByAge(ReadAhead.Job job, Object folder) {
        add(job, folders.computeIfAbsent(folder, key -> new Folder()));
    }

    @Override
    public boolean hasNext() {
        return turn < turns.size();
    }

    @Override
    public ReadAhead.Job next() {
        if (!hasNext()) {
            throw new NoSuchElementException();
        }
        return turns.get(turn++).take();
    }

    private void add(ReadAhead.Job job, Folder folder) {
        folder.jobs.add(job);
        turns.add(folder);
    }

    private static Dated dated(ReadAhead.Job job) {
        try (UtteranceReader reader = job.opener().get()) {
            return new Dated(job, reader.peekAge());
        } catch (InputException e) {
            return new Dated(job, Double.NaN); // it comes up again if reading gets this far
        }
    }
}
