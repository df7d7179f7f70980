package dev.wordlearn.internal.files;

import java.io.InputStream;
import java.util.Objects;
import java.util.regex.Pattern;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/**
 * Checks the indexes that the reader of workbooks trusts. It takes a shared string that is not there for an empty cell,
 * and fills the heap on its way to a distant one, or to a distant column. Not thread-safe.
 */
final class WorkbookIndexes {
    private static final Pattern ADDRESS = Pattern.compile("(?i)\\$?[A-Z]{0,3}\\$?\\d{0,7}");

    private final XMLInputFactory parsers = XMLInputFactory.newFactory();
    private boolean listsStrings;
    private long strings;
    private long lastString = -1;

    WorkbookIndexes() {
        parsers.setProperty(XMLInputFactory.SUPPORT_DTD, false);
    }

    /** Takes any XML part, in any order. */
    void scan(InputStream part) throws XMLStreamException {
        XMLStreamReader xml = parsers.createXMLStreamReader(part);
        boolean isShared = false;
        while (xml.hasNext()) {
            if (xml.next() == XMLStreamReader.START_ELEMENT) {
                switch (xml.getLocalName()) {
                    case "Override" ->
                        listsStrings |= attribute(xml, "ContentType").endsWith("sharedStrings+xml");
                    case "si" -> strings++;
                    case "row", "c" -> {
                        require(ADDRESS.matcher(attribute(xml, "r")).matches(), "a cell lies outside any sheet");
                        isShared = attribute(xml, "t").equals("s");
                    }
                    case "v" -> {
                        String index = isShared ? xml.getElementText() : "";
                        lastString = Math.max(lastString, index.isEmpty() ? -1 : Long.parseLong(index));
                    }
                    default -> {}
                }
            }
        }
    }

    void finish() throws XMLStreamException {
        require(lastString < (listsStrings ? strings : 0), "a cell's text is not among the shared strings");
    }

    private static String attribute(XMLStreamReader xml, String name) {
        return Objects.toString(xml.getAttributeValue(null, name), "");
    }

    private static void require(boolean holds, String problem) throws XMLStreamException {
        if (!holds) {
            throw new XMLStreamException(problem);
        }
    }
}
