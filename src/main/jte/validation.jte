@import org.footfall.io.Text
@import org.footfall.report.Pages
@import org.footfall.report.Picture
@import org.footfall.validation.Trial
@import org.footfall.validation.ValidationReport
@import org.footfall.validation.Verdict
@param ValidationReport report
<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>The simulated crowd beside real ones</title>
<style>$unsafe{Pages.style()}</style>
</head>
<body>
<header>
  <h1>The simulated crowd beside real ones</h1>
  <p>${report.count(Verdict.Outcome.PASS)} checks passed, ${report.count(Verdict.Outcome.FAIL)} failed and ${report.count(Verdict.Outcome.SKIPPED)} were skipped, on seeds from ${report.firstSeed()}. Paths that end further east are blue.</p>
</header>
@for(Trial.Result result : report.results())
<section class="panel">
  <h2>${result.name()}</h2>
  <p>${result.about()}</p>
  <div class="charts">
    @for(Picture picture : result.pictures())
    <img src="${picture.address()}" alt="${picture.title()}">
    @endfor
  </div>
  <table>
    <tr><th>check</th><th>simulated</th><th>real</th><th>bound</th><th></th></tr>
    @for(Verdict verdict : result.verdicts())
    <tr>
      <td>${verdict.what()}</td>
      <td>${Verdict.figure(verdict.simulated())}</td>
      <td>${Verdict.figure(verdict.real())}</td>
      <td>${verdict.bound()}</td>
      <td class="${Text.label(verdict.outcome())}">${Text.label(verdict.outcome())}</td>
    </tr>
    @endfor
  </table>
</section>
@endfor
</body>
</html>
