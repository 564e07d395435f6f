foreach name : ['photo', 'photo-loader']
  unit_tests += {'suite': 'photo', 'name': name, 'dependencies': photo_dep}
endforeach
