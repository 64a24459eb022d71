package org.footfall.report;

import gg.jte.ContentType;
import gg.jte.TemplateEngine;
import gg.jte.output.Utf8ByteOutput;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.footfall.io.Output;
import org.footfall.io.Resources;

/** Renders the HTML templates, which escape all text. */
public final class Pages {
    private Pages() {}

    public static void write(String template, Object content, Path file) {
        Utf8ByteOutput page = new Utf8ByteOutput();
        TemplateEngine.createPrecompiled(ContentType.Html).render(template, content, page);
        Output.replace(file, draft -> {
            try (OutputStream out = Files.newOutputStream(draft)) {
                page.writeTo(out);
            } catch (IOException e) {
                throw Output.unwritable(file, e);
            }
        });
    }

    public static String style() {
        return Resources.text(Pages.class, "report.css");
    }
}
