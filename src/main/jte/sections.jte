@import org.footfall.report.Findings
@import org.footfall.report.Table
@param Findings findings
@for(Findings.Passage passage : findings.passages())
<section class="panel">
  <h2>${passage.title()}</h2>
  <ul>
    @for(Findings.Statement statement : passage.statements())
    <li>${statement.text()}@if(!statement.command().isEmpty())<code>${statement.command()}</code>@endif</li>
    @endfor
  </ul>
</section>
@endfor
@for(Table table : findings.tables())
<section class="panel">
  <h2>${table.title()}</h2>
  <table>
    <tr><th></th>@for(String column : table.columns())<th>@for(String part : column.split("(?<=[.])"))${part}<wbr>@endfor</th>@endfor</tr>
    @for(String row : table.rows().keySet())
    <tr><th>${row}</th>@for(String column : table.columns())<td>${table.text(row, column).replace("+/-", "±")}</td>@endfor</tr>
    @endfor
  </table>
</section>
@endfor
@for(Findings.Figure figure : findings.figures())
<section class="panel">
  <h2>${figure.title()}</h2>
  <p>${figure.caption()}</p>
  @template.charts(figure.pictures())
</section>
@endfor
