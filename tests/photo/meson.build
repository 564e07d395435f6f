foreach name : ['photo', 'photo-advice', 'photo-loader']
  unit_tests += {'suite': 'photo', 'name': name, 'dependencies': photo_dep}
endforeach
