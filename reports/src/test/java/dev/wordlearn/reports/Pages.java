package dev.wordlearn.reports;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wordlearn.internal.files.Json;
import java.io.IOException;

/** Reads a page without a browser. */
public final class Pages {
    private Pages() {}

    /** Returns what the page's scripts are given. */
    public static JsonNode data(String html) throws IOException {
        String opening = "id=\"page-data\">";
        int start = html.indexOf(opening) + opening.length();
        return Json.mapper().readTree(html.substring(start, html.indexOf('<', start)));
    }
}
