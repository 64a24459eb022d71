package org.footfall.report;

import gg.jte.ContentType;
import gg.jte.TemplateEngine;
import gg.jte.TemplateException;
import gg.jte.output.WriterOutput;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.footfall.io.Output;
import org.footfall.io.Resources;

/** Renders the HTML templates, which escape all text. */
public final class Pages {
    private Pages() {}

    public static void write(String template, Object content, Path file) {
        Output.replace(file, draft -> {
            try (Writer page = new OutputStreamWriter(Files.newOutputStream(draft), StandardCharsets.UTF_8)) {
                TemplateEngine.createPrecompiled(ContentType.Html).render(template, content, new WriterOutput(page));
            } catch (IOException e) {
                throw Output.unwritable(file, e);
            } catch (TemplateException e) {
                // A full disk reaches us through the template that was writing.
                IOException cause = ExceptionUtils.throwableOfType(e, IOException.class);
                throw cause == null ? e : Output.unwritable(file, cause);
            }
        });
    }

    public static String style() {
        return Resources.text(Pages.class, "report.css");
    }
}
