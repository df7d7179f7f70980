package dev.wordlearn.spark;

import java.io.IOException;
import java.net.URI;
import org.apache.hadoop.fs.FileAlreadyExistsException;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RawLocalFileSystem;

/** The local disk as {@code store:///}, which throws as s3a does when it is asked to rename over a file. */
public final class ObjectStore extends RawLocalFileSystem {
    @Override
    public URI getUri() {
        return URI.create("store:///");
    }

    @Override
    public boolean rename(Path from, Path to) throws IOException {
        if (pathToFile(to).isFile()) {
            throw new FileAlreadyExistsException(
                    "Failed to rename " + from + " to " + to + "; destination file exists");
        }
        return super.rename(from, to);
    }

    /** The local system reads a file's mode only at a {@code file:} address. */
    @Override
    public FileStatus getFileStatus(Path path) throws IOException {
        FileStatus local = super.getFileStatus(path);
        return new FileStatus(local.getLen(), local.isDirectory(), 1, 0, local.getModificationTime(), local.getPath());
    }
}
