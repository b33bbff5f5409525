package dev.trochoid.water.manual;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.source.util.JavacTask;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticListener;
import javax.tools.JavaFileObject;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SnippetsTest {
    @Test
    void everyJavaBlockOfTheManualCompiles() throws IOException {
        List<Snippet> snippets = new ArrayList<>();
        for (Path folder : List.of(Given.ROOT, Given.ROOT.resolve("docs"))) {
            try (Stream<Path> files = Files.list(folder)) {
                for (Path page :
                        files.filter(file -> file.toString().endsWith(".md")).toList()) {
                    snippets.addAll(Snippet.allIn(page));
                }
            }
        }
        assertTrue(snippets.size() > 30, snippets.size() + " snippets");
        assertEquals("", errors(snippets), "Mend the page, or declare a variable that it takes as given in Given.java");
    }

    @Test
    void aStaleCallIsReportedByPageAndLine(@TempDir Path folder) throws IOException {
        Path page = Files.writeString(
                folder.resolve("stale.md"), "# Stale\n\n```java\nsurface.update(1);\nsurface.tick();\n```\n");
        assertTrue(errors(Snippet.allIn(page)).startsWith("stale.md:5: cannot find symbol"));
    }

    /** Lines of a module descriptor are only parsed here; .ci/check-as-dependency builds a real one. */
    private static String errors(List<Snippet> snippets) throws IOException {
        StringBuilder errors = new StringBuilder();
        DiagnosticListener<JavaFileObject> listener = found -> {
            if (found.getKind() == Diagnostic.Kind.ERROR) {
                String page = found.getSource() instanceof Snippet snippet ? snippet.name() : "";
                errors.append(page + ":" + found.getLineNumber() + ": " + found.getMessage(Locale.ROOT) + "\n");
            }
        };
        task(snippets.stream().filter(snippet -> !snippet.isModule()).toList(), listener)
                .analyze();
        for (Snippet descriptor : snippets.stream().filter(Snippet::isModule).toList()) {
            task(List.of(descriptor), listener).parse();
        }
        return errors.toString();
    }

    private static JavacTask task(List<Snippet> sources, DiagnosticListener<JavaFileObject> listener) {
        List<String> options = List.of("-proc:none", "-Xmaxerrs", "1000", "-cp", System.getProperty("java.class.path"));
        return (JavacTask) ToolProvider.getSystemJavaCompiler().getTask(null, null, listener, options, null, sources);
    }
}
