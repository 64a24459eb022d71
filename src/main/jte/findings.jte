@import org.footfall.experiment.Findings
@import org.footfall.experiment.Table
@import org.footfall.report.Pages
@import org.footfall.report.Picture
@param Findings findings
<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>${findings.title()}</title>
<style>$unsafe{Pages.style()}</style>
</head>
<body>
<header>
  <h1>${findings.title()}</h1>
  <p>${findings.about()}</p>
</header>
@for(Table table : findings.tables())
<section class="panel">
  <h2>${table.title()}</h2>
  <table>
    <tr><th></th>@for(String column : table.columns())<th>${column}</th>@endfor</tr>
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
  <div class="charts">
    @for(Picture picture : figure.pictures())
    <img src="${picture.address()}" alt="${picture.title()}">
    @endfor
  </div>
</section>
@endfor
</body>
</html>
