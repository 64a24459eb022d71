@import org.footfall.report.Findings
@import org.footfall.report.Pages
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
@template.sections(findings)
</body>
</html>
