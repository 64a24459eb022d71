package org.footfall.report;

import gg.jte.ContentType;
import gg.jte.TemplateEngine;
import gg.jte.output.StringOutput;
import java.nio.file.Path;
import org.footfall.io.Output;
import org.footfall.io.Resources;

/** Renders the HTML templates, which escape all text. */
public final class Pages {
    private Pages() {}

    public static void write(String template, Object content, Path file) {
        StringOutput page = new StringOutput();
        TemplateEngine.createPrecompiled(ContentType.Html).render(template, content, page);
        Output.write(file, page.toString());
    }

    public static String style() {
        return Resources.text(Pages.class, "report.css");
    }
}
