package dev.trochoid.water.manual;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import javax.tools.SimpleJavaFileObject;

/** One Java block of a page, wrapped into a source file whose line numbers are the page's. */
final class Snippet extends SimpleJavaFileObject {
    private static final Pattern BLOCK = Pattern.compile("(?ms)^ *```java\\n(.*?)^ *```");
    private static final Pattern IMPORT = Pattern.compile("(?m)^import .*;");
    private static final Pattern MEMBER =
            Pattern.compile("(?s)\\s*(//[^\\n]*\\s*)*(@|(public|private|static|final class|class|record|void)\\b).*");

    private final Path page;
    private final int line;
    private final String code;
    private final Class<?> given;

    private Snippet(Path page, int line, String code) {
        super(URI.create("snippet:/" + (isModule(code) ? "module-info" : "Snippet") + ".java"), Kind.SOURCE);
        this.page = page;
        this.line = line;
        this.code = code;
        given = Given.forPage(name().replace(".md", ""));
    }

    static List<Snippet> allIn(Path page) throws IOException {
        String text = Files.readString(page);
        return BLOCK.matcher(text)
                .results()
                .map(block -> new Snippet(
                        page, (int) text.substring(0, block.start(1)).lines().count(), block.group(1)))
                .toList();
    }

    private static boolean isModule(String code) {
        return code.startsWith("requires ");
    }

    boolean isModule() {
        return isModule(code);
    }

    String name() {
        return page.getFileName().toString();
    }

    @Override
    public String getCharContent(boolean ignoreEncodingErrors) {
        String body = "\n".repeat(line) + IMPORT.matcher(code).replaceAll("");
        if (isModule()) {
            return "module snippet {" + body + "}";
        }
        StringBuilder text = new StringBuilder();
        IMPORT.matcher(code).results().forEach(own -> text.append(own.group()));
        Given.imports(given).forEach(name -> text.append("import ").append(name).append(';'));
        text.append("abstract class ").append(name().replaceAll("\\W", "_")).append(line);
        text.append(" extends ").append(given.getCanonicalName()).append(" {");
        return text + (MEMBER.matcher(code).matches() ? body : "void run() throws Exception {" + body + "}") + "}";
    }
}
